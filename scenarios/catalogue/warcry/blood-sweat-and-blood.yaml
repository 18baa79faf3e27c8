format: 1
name: Blood, Sweat and Blood
game: warcry
matched: true
summary: >-
  Each round, 1 point goes to the side with fewer fighters that are damaged or down. The higher
  total after round 4 wins.
rounds: 4
scoring:
  counts:
    fighters damaged or down: {of: fighters, is: [own, hurt]}
  awards:
    - {fewest: fighters damaged or down}
  wins:
    - {most: victory points}
