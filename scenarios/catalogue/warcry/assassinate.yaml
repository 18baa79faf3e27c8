format: 1
name: Assassinate
game: warcry
summary: >-
  The attacker wins once the defender's leader is down, as it is if it ends a round within 4" of
  the edge. The defender wins by lasting 4 rounds.
rounds: 4
guides:
  - label: The defender's leader is taken down here
    area: within 4" horizontally of the edge
