format: 1
name: Power of the Ancients
game: warcry
pack: Nightmare Quest
summary: >-
  Each player places an objective, on a platform if that can be done, and the defender may add a
  third. The first belongs on top of a Realmshaper Engine if the table has one. The side that
  holds more objectives after round 4 wins; equal numbers draw.
rounds: 4
setup:
  - needs: platform
  - place: objective
    by: defender
    prefer: realmshaper-engine
    rules:
      - on a platform
      - more than 4" from the edge
    otherwise:
      - on the floor
      - more than 6" from the edge
  - place: objective
    by: attacker
    rules:
      - on a platform
      - more than 4" from the edge
      - more than 4" from all other objectives
    otherwise:
      - on the floor
      - more than 6" from the edge
      - more than 6" from all other objectives
  - place: objective
    at_most: 1
    by: defender
    rules:
      - more than 6" from the edge
      - more than 6" from all other objectives
scoring:
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
  wins:
    - {most: objectives held}
rulings: [missing-terrain, engine, marker-on-an-engine, third-objective, objective-sphere]
