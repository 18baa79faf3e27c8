name: The Trap
points:
  - {colour: red, group: dagger, round: 3, at: [15, 22]}
  - {colour: red, group: shield, round: 1, at: [15, 11]}
  - {colour: red, group: hammer, round: 2, line: [[0, 0], [30, 0]]}
  - {colour: blue, group: dagger, round: 1, at: [8, 6]}
  - {colour: blue, group: shield, round: 1, at: [0, 22]}
  - {colour: blue, group: hammer, round: 2, at: [0, 11]}
