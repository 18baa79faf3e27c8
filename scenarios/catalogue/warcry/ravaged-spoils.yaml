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
