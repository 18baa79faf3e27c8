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
