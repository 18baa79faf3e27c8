name: Decimation
points:
  - {colour: red, group: dagger, round: 1, at: [0, 0]}
  - {colour: red, group: shield, round: 1, at: [15, 11]}
  - {colour: red, group: hammer, round: 2, at: [30, 22]}
  - {colour: blue, group: dagger, round: 2, at: [0, 22]}
  - {colour: blue, group: shield, round: 1, at: [15, 22]}
  - {colour: blue, group: hammer, round: 1, at: [30, 11]}
