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
