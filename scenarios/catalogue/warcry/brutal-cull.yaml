format: 1
name: Brutal Cull
game: warcry
pack: Scales of Talaxis
matched: true
summary: >-
  A battle group breaks once half or more of its fighters are down. The side with fewer broken
  groups after round 4 wins; equal numbers draw.
rounds: 4
scoring:
  points: enemy groups broken
  counts:
    enemy groups broken: {of: fighters, is: [enemy, down], groups: half}
  wins:
    - {most: enemy groups broken}
