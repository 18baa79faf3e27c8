format: 1
name: Strong-arm the Competition
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Each round, add up the Wounds characteristics of each side's fighters within 3" of the centre.
  The side with the larger sum earns 3 points.
guides:
  - label: Within 3" of the centre
    area: within 3" of the centre
