format: 1
name: Vantage Point
game: warcry
edition: 1
summary: >-
  Holding the objective after round 3 wins.
rounds: 3
setup:
  - place: objective
    by: roll-off winner
    rules:
      - on a platform at least 6" high
    otherwise:
      - on a platform at least 3" high
      - within 12" horizontally of the centre
scoring:
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
  wins:
    - {most: objectives held}
rulings: [missing-terrain, objective-sphere]
