name: Vengeance
points:
  - {colour: red, group: dagger, round: 2, line: [[0, 22], [30, 22]]}
  - {colour: red, group: shield, round: 3, at: [15, 0]}
  - {colour: red, group: hammer, round: 1, at: [15, 11]}
  - {colour: blue, group: dagger, round: 2, at: [30, 0]}
  - {colour: blue, group: shield, round: 1, at: [8, 16]}
  - {colour: blue, group: hammer, round: 1, at: [22, 16]}
