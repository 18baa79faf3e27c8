format: 1
name: Hold Our Gains
game: warcry
edition: 1
summary: >-
  The defender wins by holding the treasure after round 3; otherwise the attacker wins.
rounds: 3
setup:
  - place: treasure
    by: defender
    rules:
      - within 6" horizontally of the centre
scoring:
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {side: defender, count: carriers, at_least: 1}
    - {side: attacker}
rulings: [unplaced-drop]
