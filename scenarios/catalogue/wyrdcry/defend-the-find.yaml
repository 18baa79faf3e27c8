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
rulings: [in-a-ruin, every-pair-or-chain, missing-terrain]
