name: Closing Jaws
pack: Scales of Talaxis
points:
  - {colour: red, group: dagger, round: 3, line: [[0, 22], [30, 22]]}
  - {colour: red, group: shield, round: 2, at: [15, 0]}
  - {colour: red, group: hammer, round: 1, at: [9, 11]}
  - {colour: blue, group: dagger, round: 2, line: [[0, 0], [0, 22]]}
  - {colour: blue, group: shield, round: 1, at: [21, 11]}
  - {colour: blue, group: hammer, round: 1, at: [24, 18]}
