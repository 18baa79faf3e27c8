name: Crossed Paths
matched: true
ours: true
points:
  - {colour: red, group: dagger, round: 1, at: [7, 7]}
  - {colour: red, group: shield, round: 1, at: [29, 7]}
  - {colour: red, group: hammer, round: 2, at: [0, 18]}
  - {colour: blue, group: dagger, round: 1, at: [29, 29]}
  - {colour: blue, group: shield, round: 1, at: [7, 29]}
  - {colour: blue, group: hammer, round: 2, at: [36, 18]}
