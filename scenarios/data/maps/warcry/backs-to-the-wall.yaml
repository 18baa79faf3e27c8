name: Backs to the Wall
pack: Scales of Talaxis
points:
  - {colour: red, group: dagger, round: 1, at: [26, 6]}
  - {colour: red, group: shield, round: 1, at: [26, 16]}
  - {colour: red, group: hammer, round: 2, line: [[0, 0], [0, 22]]}
  - {colour: blue, group: dagger, round: 2, at: [15, 0]}
  - {colour: blue, group: shield, round: 1, at: [15, 5]}
  - {colour: blue, group: hammer, round: 1, at: [15, 17]}
