format: 1
name: Cosmic Portents
game: warcry
pack: Nightmare Quest
summary: >-
  The site is the largest terrain feature, drawn at random from equals, or a Realmshaper Engine if
  the table has one. The side with more fighters within 1" of the site after round 4 wins; equal
  numbers draw.
rounds: 4
setup:
  - pick: terrain
    name: site
    best: largest
    prefer: realmshaper-engine
guides:
  - label: Within 1" of the site
    area: within 1" of the site
scoring:
  points: fighters near the site
  counts:
    fighters near the site: {of: fighters, is: own, rules: within 1" of the site}
  wins:
    - {most: fighters near the site}
rulings: [largest, missing-terrain, engine]
