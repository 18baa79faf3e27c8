name: Hold Out
points:
  - {colour: red, group: dagger, round: 1, at: [22, 6]}
  - {colour: red, group: shield, round: 2, at: [0, 22]}
  - {colour: red, group: hammer, round: 1, at: [22, 16]}
  - {colour: blue, group: dagger, round: 1, at: [15, 11]}
  - {colour: blue, group: shield, round: 2, at: [30, 11]}
  - {colour: blue, group: hammer, round: 3, line: [[0, 0], [30, 0]]}
