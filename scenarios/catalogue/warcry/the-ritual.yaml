format: 1
name: The Ritual
game: warcry
summary: >-
  Each round the defender gains D6 ritual points for holding the primary site and D3 for each
  other, then loses D3 for each site that the attacker holds, never going below 0. The defender
  needs 16 after round 4; otherwise the attacker wins.
rounds: 4
setup:
  - place: objective
    count: 3
    by: defender
    rules:
      - within 6" horizontally of the centre
      - more than 6" horizontally from all other objectives
  - pick: objective
    name: primary site
    by: defender
