format: 1
name: No Mercy
game: warcry
summary: >-
  The attacker wins once half the defenders are down. Any defender that ends a round within 4" of
  the edge is taken down. The defender wins by lasting 4 rounds.
rounds: 4
guides:
  - label: Defenders are taken down here
    area: within 4" horizontally of the edge
scoring:
  taken_down:
    - {is: defender, rules: within 4" horizontally of the edge}
  points: defenders down
  counts:
    defenders down: {side: attacker, of: fighters, is: [enemy, down]}
    defenders: {side: defender, of: fighters, is: [own, listed]}
  wins:
    - {when: at once, count: defenders down, at_least: half, of: defenders}
    - {side: defender}
rulings: [half-or-more]
