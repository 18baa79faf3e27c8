name: The Duel
matched: true
points:
  - {colour: red, group: dagger, round: 3, line: [[0, 22], [30, 22]]}
  - {colour: red, group: shield, round: 1, at: [22, 6]}
  - {colour: red, group: hammer, round: 1, at: [30, 11]}
  - {colour: blue, group: dagger, round: 3, line: [[0, 0], [30, 0]]}
  - {colour: blue, group: shield, round: 1, at: [8, 16]}
  - {colour: blue, group: hammer, round: 1, at: [0, 11]}
