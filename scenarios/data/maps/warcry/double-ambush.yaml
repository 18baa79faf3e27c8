name: Double Ambush
pack: Sundered Fate
matched: true
points:
  - {colour: red, group: dagger, round: 2, at: [0, 11]}
  - {colour: red, group: shield, round: 1, at: [15, 6]}
  - {colour: red, group: hammer, round: 1, at: [21, 11]}
  - {colour: blue, group: dagger, round: 2, at: [30, 11]}
  - {colour: blue, group: shield, round: 1, at: [15, 16]}
  - {colour: blue, group: hammer, round: 1, at: [9, 11]}
