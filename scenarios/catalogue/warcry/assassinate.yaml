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
scoring:
  taken_down:
    - {is: [defender, leader], rules: within 4" horizontally of the edge}
  points: enemy leader down
  counts:
    enemy leader down: {side: attacker, of: fighters, is: [enemy, leader, down]}
  wins:
    - {when: at once, count: enemy leader down, at_least: 1}
    - {side: defender}
