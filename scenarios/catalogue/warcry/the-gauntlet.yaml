format: 1
name: The Gauntlet
game: warcry
summary: >-
  A defender escapes by ending a move within 1" of the escape route and over 3" from every enemy.
  The defender wins once half their fighters are out, the attacker once half are down. There is no
  round limit.
setup:
  - pick: edge
    name: escape route
    by: attacker
guides:
  - label: Escape route
    area: within 1" of the escape route
scoring:
  escapes:
    - is: defender
      optional: false
      rules:
        - within 1" of the escape route
        - more than 3" from all enemy fighters
  points: [escapes, defenders down]
  counts:
    escapes: {side: defender, of: fighters, is: [own, escaped]}
    defenders down: {side: attacker, of: fighters, is: [enemy, down]}
    defenders: {side: defender, of: fighters, is: [own, listed]}
  wins:
    - {when: at once, count: escapes, at_least: half, of: defenders}
    - {when: at once, count: defenders down, at_least: half, of: defenders}
rulings: [half-or-more]
