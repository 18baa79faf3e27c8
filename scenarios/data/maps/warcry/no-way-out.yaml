name: No Way Out
pack: Bloodhunt
matched: true
points:
  - {colour: red, group: dagger, round: 2, at: [15, 0]}
  - {colour: red, group: shield, round: 1, at: [0, 11]}
  - {colour: red, group: hammer, round: 1, at: [9, 0]}
  - {colour: blue, group: dagger, round: 2, at: [15, 22]}
  - {colour: blue, group: shield, round: 1, at: [30, 11]}
  - {colour: blue, group: hammer, round: 1, at: [21, 22]}
