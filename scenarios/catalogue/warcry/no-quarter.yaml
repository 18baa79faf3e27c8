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
rulings: [touching-is-inside]
