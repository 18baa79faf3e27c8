name: Glades of Carnage
pack: Bloodhunt
points:
  - {colour: red, group: dagger, round: 1, at: [0, 11]}
  - {colour: red, group: shield, round: 1, at: [21, 11]}
  - {colour: red, group: hammer, round: 2, at: [15, 0]}
  - {colour: blue, group: dagger, round: 1, at: [30, 0]}
  - {colour: blue, group: shield, round: 1, at: [0, 0]}
  - {colour: blue, group: hammer, round: 1, at: [0, 22]}
