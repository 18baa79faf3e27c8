format: 1
name: Raze
game: warcry
matched: true
summary: >-
  Each side has an edge as its territory. A fighter that ends a move within 1" of the enemy's may
  leave by it. The side that gets more fighters through in 4 rounds wins.
rounds: 4
setup:
  - pick: edge
    name: defender territory
    by: defender
  - pick: edge
    name: attacker territory
    by: attacker
guides:
  - label: Defender's territory
    area: within 1" of the defender territory
  - label: Attacker's territory
    area: within 1" of the attacker territory
scoring:
  escapes:
    - {is: attacker, rules: within 1" of the defender territory}
    - {is: defender, rules: within 1" of the attacker territory}
  points: fighters in enemy territory
  counts:
    fighters in enemy territory: {of: fighters, is: [own, escaped]}
  wins:
    - {most: fighters in enemy territory}
rulings: [optional-escape]
