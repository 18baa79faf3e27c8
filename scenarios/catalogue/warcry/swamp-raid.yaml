format: 1
name: Swamp Raid
game: warcry
pack: Scales of War
matched: true
summary: >-
  There are four objectives. Each round a side earns 1 point for holding any, 1 for holding two or
  more, and 1 for holding more than the enemy. It earns 3 more, at most once a round, if it holds
  one that was the enemy's at the round's start. The higher total after round 4 wins.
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
    objectives taken: {of: objectives, is: taken}
  awards:
    - {any: objectives held}
    - {any: objectives held, at_least: 2}
    - {most: objectives held}
    - {any: objectives taken, points: 3}
  wins:
    - {most: victory points}
rulings: [unknown-map, objective-sphere]
