format: 1
name: Run Interference
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  A side earns 3 points, at most once a round, if it ends the round holding an objective that was
  the enemy's at its start, or if an enemy fighter dropped treasure during it.
