format: 1
name: Seize and Control
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  There are four objectives. Each round a side earns 1 point for each that it holds or, if it
  holds them all, 10 points in place of those. The higher total after round 4 wins.
rounds: 4
deployment: unknown
setup:
  - place: objective
    count: 4
    suggest:
      - on the floor and at 4" west of 5" north of the centre
      - on the floor and at 4" east of 5" north of the centre
      - on the floor and at 4" east of 5" south of the centre
      - on the floor and at 4" west of 5" south of the centre
scoring:
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {each: objectives held, unless: {count: objectives held, at_least: 4}}
    - {any: objectives held, at_least: 4, points: 10}
  wins:
    - {most: victory points}
rulings: [unknown-map, objective-sphere]
