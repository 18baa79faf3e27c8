format: 1
name: Shock and Awe
game: warcry
edition: 1
summary: >-
  Taking down the whole enemy Dagger wins at once. From round 4, a Dagger fighter that ends a
  round within 4" of the edge is taken down. There is no round limit.
guides:
  - label: Dagger fighters are taken down here, from round 4
    area: within 4" horizontally of the edge
