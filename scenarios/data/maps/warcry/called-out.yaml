name: Called Out
pack: Nightmare Quest
points:
  - {colour: red, group: dagger, round: 2, line: [[0, 11], [0, 22]]}
  - {colour: red, group: shield, round: 1, at: [15, 11]}
  - {colour: red, group: hammer, round: 1, at: [24, 11]}
  - {colour: blue, group: dagger, round: 2, line: [[30, 0], [30, 11]]}
  - {colour: blue, group: shield, round: 1, at: [15, 22]}
  - {colour: blue, group: hammer, round: 1, at: [6, 11]}
