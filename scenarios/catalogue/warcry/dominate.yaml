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
