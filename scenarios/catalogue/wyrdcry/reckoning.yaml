format: 1
name: Reckoning
game: wyrdcry
summary: >-
  A warband that is wavering at a round's end flees and loses; if both are, it is a draw. Each
  enemy Hero taken out earns 1 Favour. The battle lasts 4 rounds, and a fifth on a roll of 3 or
  more.
rounds: 4
scoring:
  points: enemies out of action
  counts:
    enemies out of action: {of: fighters, is: [enemy, down]}
    enemy warband: {of: fighters, is: [enemy, listed]}
    heroes felled: {of: fighters, is: [enemy, hero, down, felled]}
  wins:
    - {when: round end, count: enemies out of action, at_least: over half, of: enemy warband}
  rewards:
    - {name: Favour, each: heroes felled}
rulings: [wavering]
