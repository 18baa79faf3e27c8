# A deployment map of your own.
format: 1
name: Pincer
points:
  - {colour: red, group: dagger, at: [7, 5]}
  - {colour: red, group: shield, at: [7, 17]}
  - {colour: red, group: hammer, round: 2, edge: west}
  - {colour: blue, group: dagger, at: [23, 17]}
  - {colour: blue, group: shield, at: [23, 5]}
  - {colour: blue, group: hammer, round: 2, line: [[30, 0], [30, 22]]}
