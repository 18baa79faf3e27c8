format: 1
name: Hidden Treasures
game: warcry
pack: Scales of War
matched: true
summary: >-
  The battle starts with two objectives and two marked spots. Each round a side earns 1 point for
  holding any, 1 for holding two or more, and 1 for holding more than the enemy. Once rounds 2 and
  3 are scored, the side that is behind must put a new objective on a spot that is still unused.
  The higher total after round 4 wins.
rounds: 4
deployment: unknown
setup:
  - place: objective
    count: 2
    suggest:
      - on the floor and at 4" west of 5" north of the centre
      - on the floor and at 4" east of 5" south of the centre
  - place: spot
    count: 2
    suggest:
      - on the floor and at 4" east of 5" north of the centre
      - on the floor and at 4" west of 5" south of the centre
scoring:
  triggers:
    - when: round end
      rounds: [2, 3]
      by: behind
      if_level: either
      then:
        place: objective
        rules:
          - at any spot
          - more than 1" from all other objectives
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {any: objectives held}
    - {any: objectives held, at_least: 2}
    - {most: objectives held}
  wins:
    - {most: victory points}
rulings: [unknown-map, level-still-adds, objective-sphere]
