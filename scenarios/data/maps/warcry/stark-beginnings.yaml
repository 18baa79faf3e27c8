name: Stark Beginnings
pack: Nightmare Quest
matched: true
points:
  - {colour: red, group: dagger, round: 2, at: [0, 11]}
  - {colour: red, group: shield, round: 1, at: [15, 5]}
  - {colour: red, group: hammer, round: 3, line: [[0, 22], [30, 22]]}
  - {colour: blue, group: dagger, round: 2, at: [30, 11]}
  - {colour: blue, group: shield, round: 1, at: [15, 17]}
  - {colour: blue, group: hammer, round: 3, line: [[0, 0], [30, 0]]}
