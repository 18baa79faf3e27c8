format: 1
name: Drawn and Quartered
game: warcry
edition: 1
summary: >-
  Every objective held at a round's end is worth 1 point. The higher total after round 3 wins.
rounds: 3
setup:
  - place: objective
    count: 4
    by: [priority winner, other player]
    rules:
      - more than 3" horizontally from the centre
      - more than 4" from the edge
      - more than 4" from all other objectives
scoring:
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {each: objectives held}
  wins:
    - {most: victory points}
rulings: [objective-sphere]
