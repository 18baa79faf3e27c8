format: 1
name: Fallen Fortress
game: warcry
summary: >-
  The keep and two outworks are the sections, each worth 1 point a round. More fighters on a
  section's platforms holds it; failing that, more within 1" of it. The higher total after round 4
  wins, and a tie goes to the attacker.
rounds: 4
setup:
  - pick: terrain
    name: keep
    by: defender
    rules:
      - at least 6" wide
  - pick: terrain
    name: outworks
    count: 2
    by: defender
    rules:
      - within 6" of the keep
scoring:
  control:
    - of: [keep, outworks]
      fighters: on it and on a platform
      otherwise: within 1" of it
  counts:
    sections held: {of: [keep, outworks], is: held}
  awards:
    - {each: sections held}
  wins:
    - {most: victory points}
    - {side: attacker}
rulings: [widest-point, missing-terrain]
