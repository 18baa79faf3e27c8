format: 1
name: The Most Dangerous Game
game: warcry
matched: true
summary: >-
  Each round, each side names an enemy to hunt. Its fall that round is worth 1 point: 2 if it is
  the leader, or else 3 if no ally has more Wounds. A hunted fighter that ends the round within 4"
  of the edge is taken down. The higher total after round 4 wins.
rounds: 4
guides:
  - label: Hunted fighters are taken down here
    area: within 4" horizontally of the edge
