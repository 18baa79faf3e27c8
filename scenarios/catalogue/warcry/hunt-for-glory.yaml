format: 1
name: Hunt for Glory
game: warcry
edition: 1
summary: >-
  Every objective held at a round's end is worth 1 point. The higher total after round 3 wins.
rounds: 3
setup:
  - place: objective
    rules:
      - on the floor
      - at the centre
  - place: objective
    count: 2
    by: [priority winner, other player]
    rules:
      - more than 9" horizontally from all other objectives
      - more than 4" from the edge
scoring:
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {each: objectives held}
  wins:
    - {most: victory points}
rulings: [tape-mark, blocked-marker, objective-sphere]
