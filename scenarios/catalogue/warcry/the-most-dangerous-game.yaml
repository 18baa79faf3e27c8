format: 1
name: The Most Dangerous Game
game: warcry
matched: true
summary: >-
  Each round, each side names one more enemy to hunt. A hunted fighter's fall is worth 1 point: 2
  if it is the leader, or else 3 if no ally has more Wounds. One that ends a round within 4" of
  the edge is taken down. The higher total after round 4 wins.
rounds: 4
guides:
  - label: Hunted fighters are taken down here
    area: within 4" horizontally of the edge
scoring:
  picks:
    - {name: hunted, of: fighters, is: enemy, when: round start}
  taken_down:
    - {is: hunted, rules: within 4" of the edge}
  counts:
    hunted leaders down: {of: fighters, is: [enemy, hunted, down, leader], this_round: true}
    toughest hunted down:
      {of: fighters, is: [enemy, hunted, down, toughest], not: leader, this_round: true}
    other hunted down:
      {of: fighters, is: [enemy, hunted, down], not: [leader, toughest], this_round: true}
  awards:
    - {each: hunted leaders down, points: 2}
    - {each: toughest hunted down, points: 3}
    - {each: other hunted down}
  wins:
    - {most: victory points}
rulings: [picks-last, hunted-at-the-edge]
