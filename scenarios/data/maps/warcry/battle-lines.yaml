name: Battle Lines
matched: true
points:
  - {colour: red, group: dagger, round: 1, at: [22, 6]}
  - {colour: red, group: shield, round: 1, at: [8, 6]}
  - {colour: red, group: hammer, round: 2, at: [15, 0]}
  - {colour: blue, group: dagger, round: 1, at: [8, 16]}
  - {colour: blue, group: shield, round: 1, at: [22, 16]}
  - {colour: blue, group: hammer, round: 2, at: [15, 22]}
