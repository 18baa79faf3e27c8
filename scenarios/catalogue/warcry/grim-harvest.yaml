format: 1
name: Grim Harvest
game: warcry
pack: Scales of Talaxis
summary: >-
  The defender has five treasures. They hand any number to their own fighters on the table, one
  each, and place the rest near the centre. The defender wins by having at least three fighters
  with treasure after round 4; otherwise the attacker wins.
rounds: 4
setup:
  - place: treasure
    at_most: 5
    by: defender
    rules:
      - within 4" of the centre
      - at least 3" from all other treasure
scoring:
  picks:
    - {name: bearers, of: fighters, is: [own, deployed], by: defender, gives: treasure, up_to: 5}
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {side: defender, count: carriers, at_least: 3}
    - {side: attacker}
rulings: [unplaced-drop]
