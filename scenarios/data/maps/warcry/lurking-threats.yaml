name: Lurking Threats
pack: Scales of Talaxis
matched: true
points:
  - {colour: red, group: dagger, round: 3, at: [15, 22]}
  - {colour: red, group: shield, round: 1, at: [24, 11]}
  - {colour: red, group: hammer, round: 1, at: [0, 11]}
  - {colour: blue, group: dagger, round: 3, at: [15, 0]}
  - {colour: blue, group: shield, round: 1, at: [6, 11]}
  - {colour: blue, group: hammer, round: 1, at: [30, 11]}
