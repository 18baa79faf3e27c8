format: 1
name: Escape
game: wyrdcry
summary: >-
  The defender shares five tokens among their fighters; attackers cannot carry any. A defender
  leaves by ending a move within 1" of the escape route with no enemy within 1". Three tokens out
  wins for the defender; otherwise the attacker wins. The battle lasts 4 rounds, and a fifth on a
  roll of 3 or more.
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
    - {name: bearers, of: fighters, is: [own, deployed], by: defender, count: 5, gives: wyrdstone}
  carrying: {barred: attacker}
  escapes:
    - is: defender
      optional: false
      rules:
        - within 1" of the escape route
        - more than 1" from all enemy fighters
  points: wyrdstone escaped
  counts:
    wyrdstone escaped: {side: defender, of: wyrdstone, is: escaped}
    wyrdstone left: {side: attacker, of: wyrdstone}
  wins:
    - {count: wyrdstone escaped, at_least: 3}
    - {side: attacker}
  rewards:
    - {name: wyrdstone shards, each: wyrdstone escaped}
    - {name: wyrdstone shards, each: wyrdstone left}
rulings: [left-on-the-battlefield, unplaced-drop]
