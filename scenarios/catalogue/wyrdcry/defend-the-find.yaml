format: 1
name: Defend the Find
game: wyrdcry
summary: >-
  Only attackers can carry the wyrdstone. The attacker wins by ending the battle with three tokens
  or more; otherwise the defender wins. The battle lasts 4 rounds, and a fifth on a roll of 3 or
  more.
rounds: 4
setup:
  - pick: terrain
    tag: ruin
    name: find
    by: defender
    rules:
      - within 6" of the centre
  - place: wyrdstone
    count: 5
    by: defender
    rules:
      - in the find
      - within 2" of each other
    house_rules:
      chain:
        - in the find
        - within 2" of any other wyrdstone
scoring:
  carrying: {barred: defender}
  points: wyrdstone taken
  counts:
    wyrdstone taken: {side: attacker, of: wyrdstone, is: carried}
    wyrdstone kept: {side: defender, of: wyrdstone, less: wyrdstone taken}
  wins:
    - {count: wyrdstone taken, at_least: 3}
    - {side: defender}
  rewards:
    - {name: wyrdstone shards, each: wyrdstone taken}
    - {name: wyrdstone shards, each: wyrdstone kept}
rulings: [in-a-ruin, every-pair-or-chain, missing-terrain, unplaced-drop]
