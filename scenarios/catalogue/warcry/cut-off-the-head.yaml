format: 1
name: Cut off the Head
game: warcry
matched: true
summary: >-
  Taking down the enemy leader wins at once. A leader that ends any round within 4" of the edge is
  taken down. There is no round limit.
guides:
  - label: Leaders are taken down here
    area: within 4" horizontally of the edge
