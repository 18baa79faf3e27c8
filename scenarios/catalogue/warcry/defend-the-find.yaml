format: 1
name: Defend the Find
game: warcry
summary: >-
  Only attackers can carry the treasure. The attacker wins by holding all four pieces at the end
  of round 2, 3 or 4; failing that, the defender wins.
rounds: 4
setup:
  - place: treasure
    count: 4
    by: defender
    rules:
      - within 2" horizontally of all other treasure
      - more than 6" horizontally from the edge
scoring:
  carrying: {barred: defender}
  points: treasure taken
  counts:
    treasure taken: {side: attacker, of: treasure, is: carried}
    treasure: {side: attacker, of: treasure}
  wins:
    - {when: round end, from_round: 2, count: treasure taken, at_least: all, of: treasure}
    - {side: defender}
rulings: [every-pair, unplaced-drop]
