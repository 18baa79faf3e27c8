format: 1
name: Ravaged Spoils
game: warcry
summary: >-
  Each round, every treasure is worth 1 point: to the defender if a defender holds it, and
  otherwise to the attacker. The higher total after round 4 wins.
rounds: 4
setup:
  - place: treasure
    count: 5
    by: defender
    rules:
      - more than 6" from all other treasure
      - more than 6" horizontally from the edge
scoring:
  counts:
    treasure carried: {side: defender, of: treasure, is: carried}
    other treasure: {side: attacker, of: treasure, less: treasure carried}
  awards:
    - {each: treasure carried}
    - {each: other treasure}
  wins:
    - {most: victory points}
rulings: [spoils, unplaced-drop]
