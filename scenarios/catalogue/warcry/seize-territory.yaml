format: 1
name: Seize Territory
game: warcry
summary: >-
  The side that holds more objectives after round 4 wins. A tie goes to the attacker.
rounds: 4
setup:
  - place: objective
    count: 3
    by: defender
    rules:
      - within 6" horizontally of the centre
      - more than 6" horizontally from all other objectives
scoring:
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
  wins:
    - {most: objectives held}
    - {side: attacker}
rulings: [objective-sphere]
