name: Staggered Lines
pack: Scales of Talaxis
matched: true
points:
  - {colour: red, group: dagger, round: 1, at: [15, 0]}
  - {colour: red, group: shield, round: 2, at: [30, 0]}
  - {colour: red, group: hammer, round: 1, at: [0, 11]}
  - {colour: blue, group: dagger, round: 1, at: [15, 22]}
  - {colour: blue, group: shield, round: 2, at: [0, 22]}
  - {colour: blue, group: hammer, round: 1, at: [30, 11]}
