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
