format: 1
name: The Prize
game: warcry
edition: 1
summary: >-
  Holding the treasure after round 3 wins.
rounds: 3
setup:
  - place: treasure
    by: roll-off winner
    rules:
      - within 6" horizontally of the centre
scoring:
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {most: carriers}
rulings: [unplaced-drop]
