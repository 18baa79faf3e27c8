name: Realmshaper Mishap
pack: Nightmare Quest
matched: true
points:
  - {colour: red, group: dagger, round: 2, line: [[0, 0], [30, 0]]}
  - {colour: red, group: shield, round: 2, line: [[30, 0], [30, 22]]}
  - {colour: red, group: hammer, round: 1, at: [6, 11]}
  - {colour: blue, group: dagger, round: 2, line: [[0, 22], [30, 22]]}
  - {colour: blue, group: shield, round: 2, line: [[0, 0], [0, 22]]}
  - {colour: blue, group: hammer, round: 1, at: [24, 11]}
