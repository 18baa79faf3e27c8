format: 1
name: Occupy
game: wyrdcry
summary: >-
  A selected feature is held by the side with more fighters wholly inside it. Holding more of them
  at the end wins. The battle lasts 4 rounds, and a fifth on a roll of 3 or more.
rounds: 4
setup:
  - pick: terrain
    name: buildings
    count: 5
    by: [defender, attacker]
    rules:
      - more than 6" from each other
    house_rules:
      every_feature:
        - more than 6" from all other terrain
scoring:
  control:
    - {of: buildings, fighters: wholly within it}
  points: buildings held
  counts:
    buildings held: {of: buildings, is: held}
    ruins held: {of: buildings, is: [held, ruin]}
  wins:
    - {most: buildings held}
  rewards:
    - {name: wyrdstone shards, each: ruins held, needs_roll: 3}
rulings: [picks-are-totals, selected-features, missing-terrain, occupied-buildings]
