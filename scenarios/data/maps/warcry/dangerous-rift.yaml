name: Dangerous Rift
pack: Nightmare Quest
matched: true
points:
  - {colour: red, group: dagger, round: 1, at: [15, 0]}
  - {colour: red, group: shield, round: 1, at: [3, 3]}
  - {colour: red, group: hammer, round: 1, at: [27, 3]}
  - {colour: blue, group: dagger, round: 1, at: [15, 22]}
  - {colour: blue, group: shield, round: 1, at: [27, 19]}
  - {colour: blue, group: hammer, round: 1, at: [3, 19]}
