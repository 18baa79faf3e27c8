format: 1
name: No Quarter
game: warcry
matched: true
summary: >-
  After round 4, a quarter goes to the side that alone has fighters wholly inside it. More
  quarters wins.
rounds: 4
guides:
  - {label: Quarters, lines: quarters}
scoring:
  control:
    - {of: quarters, fighters: wholly within it, alone: true}
  points: quarters held
  counts:
    quarters held: {of: quarters, is: held}
  wins:
    - {most: quarters held}
rulings: [touching-is-inside]
