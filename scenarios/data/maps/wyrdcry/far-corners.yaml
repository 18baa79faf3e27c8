name: Far Corners
matched: true
ours: true
points:
  - {colour: red, group: dagger, round: 1, at: [6, 6]}
  - {colour: red, group: shield, round: 1, at: [18, 0]}
  - {colour: red, group: hammer, round: 1, at: [0, 18]}
  - {colour: blue, group: dagger, round: 1, at: [30, 30]}
  - {colour: blue, group: shield, round: 1, at: [18, 36]}
  - {colour: blue, group: hammer, round: 1, at: [36, 18]}
