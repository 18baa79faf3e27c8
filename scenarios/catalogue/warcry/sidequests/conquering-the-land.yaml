format: 1
name: Conquering the Land
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Each round a side earns 1 point for every quarter that has one of its fighters wholly within it.
  Enemies in that quarter make no difference.
guides:
  - {label: Quarters, lines: quarters}
scoring:
  counts:
    quarters occupied:
      of: quarters
      has: {of: fighters, is: own, rules: wholly within it}
  awards:
    - {each: quarters occupied, called: Conquering the Land}
rulings: [touching-is-inside]
