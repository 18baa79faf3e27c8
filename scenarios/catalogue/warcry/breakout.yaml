format: 1
name: Breakout
game: warcry
edition: 1
summary: >-
  A defender may escape by ending a move within 1" of a tunnel on the escape route, and no reserve
  arrives within 1" of one. The defender wins by getting half their fighters out; otherwise the
  attacker wins after round 5.
rounds: 5
setup:
  - place: tunnel
    count: 4
    at_least: 1
    suggest:
      - within 1" of the north edge and at least 7" from the west edge and the east edge
      - within 1" of the east edge and at least 7" from the north edge and the south edge
      - within 1" of the south edge and at least 7" from the west edge and the east edge
      - within 1" of the west edge and at least 7" from the north edge and the south edge
  - pick: edge
    name: escape route
    by: attacker
guides:
  - label: Escape route
    area: within 1" of the escape route
scoring:
  escapes:
    - is: defender
      through: tunnel
      route: escape route
      rules: within 1" of it
      arrivals: more than 1" from it
  points: escapes
  counts:
    escapes: {side: defender, of: fighters, is: [own, escaped]}
    defenders: {side: defender, of: fighters, is: [own, listed]}
  wins:
    - {when: at once, count: escapes, at_least: half, of: defenders}
    - {side: attacker}
rulings: [tunnels, tunnel-on-the-route, optional-escape, half-or-more]
