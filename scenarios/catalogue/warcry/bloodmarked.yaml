format: 1
name: Bloodmarked
game: warcry
matched: true
summary: >-
  In round 1 each side marks one of its own fighters on the table. Taking down the enemy's marked
  fighter wins at once. From round 4, a marked fighter that ends a round within 4" of the edge is
  taken down. There is no round limit.
guides:
  - label: Bloodmarked are taken down here, from round 4
    area: within 4" horizontally of the edge
