name: Facing Streets
matched: true
ours: true
points:
  - {colour: red, group: dagger, round: 1, at: [8, 5]}
  - {colour: red, group: shield, round: 1, at: [18, 5]}
  - {colour: red, group: hammer, round: 1, at: [28, 5]}
  - {colour: blue, group: dagger, round: 1, at: [28, 31]}
  - {colour: blue, group: shield, round: 1, at: [18, 31]}
  - {colour: blue, group: hammer, round: 1, at: [8, 31]}
