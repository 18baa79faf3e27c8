name: On the Hunt
pack: Sundered Fate
points:
  - {colour: red, group: dagger, round: 1, at: [6, 0]}
  - {colour: red, group: shield, round: 1, at: [30, 11]}
  - {colour: red, group: hammer, round: 2, line: [[15, 0], [30, 0]]}
  - {colour: blue, group: dagger, round: 1, at: [15, 11]}
  - {colour: blue, group: shield, round: 1, at: [0, 11]}
  - {colour: blue, group: hammer, round: 2, at: [15, 22]}
