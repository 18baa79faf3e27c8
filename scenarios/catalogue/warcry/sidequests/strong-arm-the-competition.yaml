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
scoring:
  counts:
    wounds near the centre: {of: fighters, is: own, sum: wounds, rules: within 3" of the centre}
  awards:
    - {most: wounds near the centre, points: 3, called: Strong-arm the Competition}
