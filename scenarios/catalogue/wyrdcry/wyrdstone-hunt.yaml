format: 1
name: Wyrdstone Hunt
game: wyrdcry
summary: >-
  The warband that ends the battle holding more wyrdstone wins, and each keeps a shard for every
  token it holds. The battle lasts 4 rounds, and a fifth on a roll of 3 or more.
rounds: 4
setup:
  - place: wyrdstone
    by: defender
    rules:
      - within 1" horizontally of the centre
  - place: wyrdstone
    count: 4
    by: [attacker, defender]
    rules:
      - within 6" horizontally of the centre
      - more than 3" from all other wyrdstone
scoring:
  points: wyrdstone carried
  counts:
    wyrdstone carried: {of: wyrdstone, is: carried}
  wins:
    - {most: wyrdstone carried}
  rewards:
    - {name: wyrdstone shards, each: wyrdstone carried}
rulings: [unplaced-drop]
