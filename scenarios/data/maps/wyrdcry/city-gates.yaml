name: City Gates
matched: true
ours: true
points:
  - {colour: red, group: dagger, round: 1, at: [6, 18]}
  - {colour: red, group: shield, round: 1, at: [0, 6]}
  - {colour: red, group: hammer, round: 2, at: [0, 30]}
  - {colour: blue, group: dagger, round: 1, at: [30, 18]}
  - {colour: blue, group: shield, round: 1, at: [36, 30]}
  - {colour: blue, group: hammer, round: 2, at: [36, 6]}
