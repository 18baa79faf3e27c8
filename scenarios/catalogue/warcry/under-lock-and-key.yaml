format: 1
name: Under Lock and Key
game: warcry
pack: Nightmare Quest
summary: >-
  Once the warbands are deployed, the attacker hands the key, a treasure, to one of their fighters
  on the table, and the defender then picks any terrain feature as the vault door. The attacker
  wins by having a fighter with treasure within 1" of the door after round 4; otherwise the
  defender wins.
rounds: 4
setup:
  - pick: terrain
    name: vault door
    by: defender
guides:
  - label: Within 1" of the vault door
    area: within 1" of the vault door
scoring:
  picks:
    - {name: key bearer, of: fighters, is: [own, deployed], by: attacker, gives: treasure}
  points: carriers at the door
  counts:
    carriers at the door:
      side: attacker
      of: fighters
      is: own
      carrying: treasure
      rules: within 1" of the vault door
  wins:
    - {count: carriers at the door, at_least: 1}
    - {side: defender}
rulings: [missing-terrain, unplaced-drop]
