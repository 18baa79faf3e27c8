format: 1
name: Blades of Blood
game: warcry
pack: Scales of War
matched: true
summary: >-
  Three objectives stand in a line across the middle. Each round a side earns 1 point for holding
  any, 1 for holding two or more, and 1 for holding more than the enemy. It also earns 1 straight
  away each time an enemy goes down within 3" of an objective, whatever the cause. The higher
  total after round 4 wins.
rounds: 4
deployment:
  name: Blades of Blood
  matched: true
  points:
    - {colour: red, group: dagger, round: 1, at: [6, 11]}
    - {colour: red, group: shield, round: 2, at: [15, 22]}
    - {colour: red, group: hammer, round: 2, at: [25.16, 3.55]}
    - {colour: blue, group: dagger, round: 1, at: [24, 11]}
    - {colour: blue, group: shield, round: 2, at: [15, 0]}
    - {colour: blue, group: hammer, round: 2, at: [4.84, 18.45]}
setup:
  - place: objective
    count: 3
    rules:
      - at a different one of (15, 5) or (15, 11) or (15, 17)
scoring:
  counts:
    objectives held: {of: objectives, is: held}
    enemies down near an objective:
      {of: fighters, is: [enemy, down], rules: within 3" of any objective}
  awards:
    - {any: objectives held}
    - {any: objectives held, at_least: 2}
    - {most: objectives held}
    - {when: at once, each: enemies down near an objective}
  wins:
    - {most: victory points}
rulings: [second-hand-map, along-the-diagonal, tape-mark, blocked-marker, objective-sphere]
