name: Tentative Position
points:
  - {colour: red, group: dagger, round: 1, at: [0, 11]}
  - {colour: red, group: shield, round: 1, at: [8, 16]}
  - {colour: red, group: hammer, round: 1, at: [0, 0]}
  - {colour: blue, group: dagger, round: 1, at: [15, 11]}
  - {colour: blue, group: shield, round: 2, line: [[0, 22], [30, 22]]}
  - {colour: blue, group: hammer, round: 1, at: [30, 0]}
