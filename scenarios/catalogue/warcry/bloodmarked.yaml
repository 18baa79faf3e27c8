format: 1
name: Bloodmarked
game: warcry
matched: true
summary: >-
  In round 1 each side marks one of its own fighters on the table. Taking down the enemy's marked
  fighter wins at once. From round 4, a marked fighter that ends a round within 4" of the edge is
  taken down. There is no round limit.
guides:
  - label: Bloodmarked are taken down here, from round 4
    area: within 4" horizontally of the edge
scoring:
  picks:
    - {name: bloodmarked, of: fighters, is: [own, deployed], when: round start, rounds: 1}
  taken_down:
    - {is: bloodmarked, from_round: 4, rules: within 4" horizontally of the edge}
  points: enemy bloodmarked down
  counts:
    enemy bloodmarked down: {of: fighters, is: [enemy, bloodmarked, down]}
  wins:
    - {when: at once, count: enemy bloodmarked down, at_least: 1}
rulings: [both-at-once]
