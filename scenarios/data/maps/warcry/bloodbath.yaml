name: Bloodbath
matched: true
points:
  - {colour: red, group: dagger, round: 1, at: [15, 5]}
  - {colour: red, group: shield, round: 1, at: [8, 6]}
  - {colour: red, group: hammer, round: 2, at: [30, 11]}
  - {colour: blue, group: dagger, round: 1, at: [15, 17]}
  - {colour: blue, group: shield, round: 1, at: [22, 16]}
  - {colour: blue, group: hammer, round: 2, at: [0, 11]}
