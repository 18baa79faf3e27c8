format: 1
name: The Hidden Artefact
game: warcry
edition: 1
summary: >-
  One treasure, carried or not, is removed after round 1 by the winner of a roll-off, and another
  after round 2 by their opponent. Holding the last one after round 3 wins.
rounds: 3
setup:
  - place: treasure
    rules:
      - on the floor
      - at the centre
  - place: treasure
    count: 2
    by: [priority winner, other player]
    rules:
      - more than 9" from all other treasure
      - more than 4" from the edge
scoring:
  picks:
    - {name: removed, of: treasure, verb: remove, when: round end, rounds: [1, 2], by: in turn}
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {most: carriers}
rulings: [tape-mark, blocked-marker, unplaced-drop]
