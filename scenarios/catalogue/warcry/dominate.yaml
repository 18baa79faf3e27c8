format: 1
name: Dominate
game: warcry
edition: 1
summary: >-
  Taking down the whole enemy Shield wins at once. From round 4, a Shield fighter that ends a
  round within 4" of the edge is taken down. There is no round limit.
guides:
  - label: Shield fighters are taken down here, from round 4
    area: within 4" horizontally of the edge
scoring:
  taken_down:
    - {is: shield, from_round: 4, rules: within 4" of the edge}
  points: enemy shield down
  counts:
    enemy shield down: {of: fighters, is: [enemy, shield, down]}
    enemy shield: {of: fighters, is: [enemy, shield, listed]}
  wins:
    - {when: at once, count: enemy shield down, at_least: all, of: enemy shield}
rulings: [both-at-once]
