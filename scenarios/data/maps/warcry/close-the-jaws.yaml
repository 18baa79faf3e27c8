name: Close the Jaws
points:
  - {colour: red, group: dagger, round: 1, at: [15, 11]}
  - {colour: red, group: shield, round: 2, at: [30, 22]}
  - {colour: red, group: hammer, round: 3, line: [[0, 0], [0, 11]]}
  - {colour: blue, group: dagger, round: 2, line: [[0, 0], [30, 0]]}
  - {colour: blue, group: shield, round: 3, at: [30, 11]}
  - {colour: blue, group: hammer, round: 1, at: [8, 16]}
