name: Twisted Route
pack: Sundered Fate
matched: true
points:
  - {colour: red, group: dagger, round: 1, at: [6, 11]}
  - {colour: red, group: shield, round: 1, at: [24, 11]}
  - {colour: red, group: hammer, round: 2, at: [6, 0]}
  - {colour: blue, group: dagger, round: 1, at: [15, 6]}
  - {colour: blue, group: shield, round: 2, at: [24, 22]}
  - {colour: blue, group: hammer, round: 1, at: [15, 16]}
