format: 1
name: Grip of the Ravage
game: warcry
summary: >-
  Each round one more defender that an enemy can see starts to taunt. The attacker earns 2 points
  for each taunter that falls; the defender earns 1 for each that ends a round over 4" from the
  edge and within 6" of an enemy. The higher total after round 4 wins.
rounds: 4
guides:
  - label: A taunt scores nothing here
    area: within 4" horizontally of the edge
scoring:
  picks:
    - {name: taunting, of: fighters, is: [own, deployed], when: round start, by: defender}
  counts:
    taunters down: {side: attacker, of: fighters, is: [enemy, taunting, down], this_round: true}
    taunters in the fray:
      side: defender
      of: fighters
      is: [own, taunting]
      rules:
        - more than 4" from the edge
        - within 6" of any enemy fighter
  awards:
    - {each: taunters down, points: 2}
    - {each: taunters in the fray}
  wins:
    - {most: victory points}
rulings: [picks-last, sight-is-yours]
