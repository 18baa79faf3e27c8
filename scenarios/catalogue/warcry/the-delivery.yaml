format: 1
name: The Delivery
game: warcry
summary: >-
  Three defenders secretly hold treasure, which attackers cannot carry. From round 2, a bearer may
  leave at a round's end if within 1" of the escape route and over 1" from every enemy. Two
  escapes win for the defender; otherwise the attacker wins after round 4.
rounds: 4
setup:
  - pick: edge
    name: escape route
    by: attacker
guides:
  - label: Escape route
    area: within 1" of the escape route
scoring:
  picks:
    - {name: bearers, of: fighters, is: own, by: defender, count: 3, gives: treasure}
  carrying: {barred: attacker}
  escapes:
    - is: defender
      carrying: treasure
      when: round end
      from_round: 2
      rules:
        - within 1" of the escape route
        - more than 1" from all enemy fighters
  points: escapes
  counts:
    escapes: {side: defender, of: fighters, is: [own, escaped]}
  wins:
    - {when: at once, count: escapes, at_least: 2}
    - {side: attacker}
rulings: [optional-escape, unplaced-drop]
