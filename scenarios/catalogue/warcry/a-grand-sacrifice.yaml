format: 1
name: A Grand Sacrifice
game: warcry
pack: Nightmare Quest
summary: >-
  Once the warbands are deployed, the attacker picks three defenders on the table, or all of them
  if there are fewer. As each of those goes down, the defender places a treasure within 1" of it,
  and one that ends a round within 6" of an edge goes down there and then. The attacker wins by
  having more fighters with treasure after round 4; otherwise the defender wins.
rounds: 4
guides:
  - label: Within 6" of the edge
    area: within 6" of the edge
scoring:
  picks:
    - {name: sacrifice, of: fighters, is: [enemy, deployed], not: sacrifice, by: attacker, count: 3}
  taken_down:
    - {is: sacrifice, rules: within 6" of the edge}
  triggers:
    - when: take down
      at: {is: sacrifice}
      then: {place: treasure, rules: within 1" of it}
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {side: attacker, most: carriers}
    - {side: defender}
rulings: [unplaced-drop]
