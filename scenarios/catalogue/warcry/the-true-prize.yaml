format: 1
name: The True Prize
game: warcry
summary: >-
  The defender secretly notes one treasure as the prize, and removes one of the others each round.
  The defender wins by holding the prize after round 4; otherwise the attacker wins.
rounds: 4
setup:
  - place: treasure
    count: 5
    by: [attacker, defender]
    rules:
      - within 5" horizontally of the centre
      - more than 3" horizontally from all other treasure
scoring:
  picks:
    - {name: true prize, of: treasure, by: defender}
    - name: removed
      of: treasure
      not: true prize
      verb: remove
      when: round start
      by: defender
      needed: false
  points: true prize carried
  counts:
    true prize carried: {of: treasure, is: [carried, true prize]}
  wins:
    - {side: defender, count: true prize carried, at_least: 1}
    - {side: attacker}
rulings: [unplaced-drop]
