format: 1
name: Sudden Death
game: warcry
edition: 1
summary: >-
  Holding both objectives at a round's end wins. There is no round limit.
setup:
  - place: objective
    count: 2
    by: [priority winner, other player]
    rules:
      - more than 8" from all other objectives
      - more than 6" from the edge
scoring:
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
  wins:
    - {when: round end, count: objectives held, at_least: 2}
rulings: [objective-sphere]
