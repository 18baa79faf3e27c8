format: 1
name: Rush for Riches
game: warcry
pack: Scales of War
matched: true
summary: >-
  There are three objectives. Each round a side earns 1 point for holding any, 1 for holding two
  or more, and 1 for holding more than the enemy. Keeping an objective from one round to the next
  earns 1 more. The higher total after round 4 wins.
rounds: 4
deployment: unknown
setup:
  - place: objective
    count: 3
    suggest:
      - on the floor and at 4" west of 5" north of the centre
      - on the floor and at the centre
      - on the floor and at 4" east of 5" south of the centre
scoring:
  counts:
    objectives held: {of: objectives, is: held}
    objectives kept: {of: objectives, is: kept}
  awards:
    - {any: objectives held}
    - {any: objectives held, at_least: 2}
    - {most: objectives held}
    - {each: objectives kept}
  wins:
    - {most: victory points}
rulings: [unknown-map, kept-is-flat, objective-sphere]
