name: Late Arrivals
matched: true
ours: true
points:
  - {colour: red, group: dagger, round: 1, at: [18, 7]}
  - {colour: red, group: shield, round: 2, at: [0, 0]}
  - {colour: red, group: hammer, round: 3, at: [36, 0]}
  - {colour: blue, group: dagger, round: 1, at: [18, 29]}
  - {colour: blue, group: shield, round: 2, at: [36, 36]}
  - {colour: blue, group: hammer, round: 3, at: [0, 36]}
