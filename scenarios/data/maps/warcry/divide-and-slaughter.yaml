name: Divide and Slaughter
points:
  - {colour: red, group: dagger, round: 2, line: [[30, 0], [30, 22]]}
  - {colour: red, group: shield, round: 1, at: [8, 6]}
  - {colour: red, group: hammer, round: 1, at: [22, 6]}
  - {colour: blue, group: dagger, round: 1, at: [15, 22]}
  - {colour: blue, group: shield, round: 2, line: [[0, 0], [0, 22]]}
  - {colour: blue, group: hammer, round: 1, at: [15, 11]}
