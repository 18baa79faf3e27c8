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
