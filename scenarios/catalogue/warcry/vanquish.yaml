format: 1
name: Vanquish
game: warcry
edition: 1
summary: >-
  Taking down the whole enemy Hammer wins at once. From round 4, a Hammer fighter that ends a
  round within 4" of the edge is taken down. There is no round limit.
guides:
  - label: Hammer fighters are taken down here, from round 4
    area: within 4" horizontally of the edge
scoring:
  taken_down:
    - {is: hammer, from_round: 4, rules: within 4" of the edge}
  points: enemy hammer down
  counts:
    enemy hammer down: {of: fighters, is: [enemy, hammer, down]}
    enemy hammer: {of: fighters, is: [enemy, hammer, listed]}
  wins:
    - {when: at once, count: enemy hammer down, at_least: all, of: enemy hammer}
rulings: [both-at-once]
