name: Side Alleys
matched: true
ours: true
points:
  - {colour: red, group: dagger, round: 1, at: [5, 12]}
  - {colour: red, group: shield, round: 1, at: [5, 24]}
  - {colour: red, group: hammer, round: 2, at: [18, 0]}
  - {colour: blue, group: dagger, round: 1, at: [31, 24]}
  - {colour: blue, group: shield, round: 1, at: [31, 12]}
  - {colour: blue, group: hammer, round: 2, at: [18, 36]}
