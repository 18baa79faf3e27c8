name: Battle in the Forest
pack: Sundered Fate
matched: true
points:
  - {colour: red, group: dagger, round: 2, at: [15, 0]}
  - {colour: red, group: shield, round: 1, at: [6, 6]}
  - {colour: red, group: hammer, round: 1, at: [6, 16]}
  - {colour: blue, group: dagger, round: 2, at: [15, 22]}
  - {colour: blue, group: shield, round: 1, at: [24, 16]}
  - {colour: blue, group: hammer, round: 1, at: [24, 6]}
