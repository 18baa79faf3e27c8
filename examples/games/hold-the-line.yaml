# A scenario for the game in big-battles.yaml.
format: 1
name: Hold the Line
game: big-battles.yaml # a path from this file's folder
summary: Each objective held at a round's end is worth 1 point. The higher total after round 5 wins.
rounds: 5
deployment:
  name: Short Edges
  zones:
    - {colour: red, edge: west, depth: 12}
    - {colour: blue, edge: east, depth: 12}
setup:
  - place: objective
    rules: at the centre
  - place: objective
    count: 4
    by: [attacker, defender]
    rules:
      - more than 6" from the edge
      - more than 9" from all other objectives
scoring: # the game says what it takes to hold an objective
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {each: objectives held}
  wins:
    - {most: victory points}
