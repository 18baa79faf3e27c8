name: Paths of Peril
pack: Sundered Fate
points:
  - {colour: red, group: dagger, round: 2, line: [[0, 0], [15, 0]]}
  - {colour: red, group: shield, round: 3, line: [[0, 22], [15, 22]]}
  - {colour: red, group: hammer, round: 1, at: [15, 11]}
  - {colour: blue, group: dagger, round: 2, line: [[15, 22], [30, 22]]}
  - {colour: blue, group: shield, round: 3, line: [[15, 0], [30, 0]]}
  - {colour: blue, group: hammer, round: 1, at: [30, 11]}
