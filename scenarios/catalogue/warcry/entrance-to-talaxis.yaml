format: 1
name: Entrance to Talaxis
game: warcry
summary: >-
  Each side removes one objective after round 2 and another after round 3. Holding the last one
  after round 4 wins.
rounds: 4
setup:
  - place: objective
    count: 5
    by: [defender, attacker]
    rules:
      - more than 6" horizontally from the edge
      - more than 6" horizontally from all other objectives
scoring:
  picks:
    - {name: removed, of: objectives, verb: remove, when: round end, rounds: [2, 3]}
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
  wins:
    - {most: objectives held}
rulings: [objective-sphere]
