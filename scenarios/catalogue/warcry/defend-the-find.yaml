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
rulings: [every-pair]
