format: 1
name: On Top of the Realm
game: warcry
pack: Nightmare Quest
summary: >-
  The seat is the highest platform, drawn at random from equals, or the top of a Realmshaper
  Engine if the table has one. If only one side has fighters on the seat after round 4, it wins.
  Anything else is a draw.
rounds: 4
setup:
  - pick: platform
    name: seat
    best: highest
    prefer: realmshaper-engine
scoring:
  points: fighters on the seat
  counts:
    fighters on the seat: {of: fighters, is: own, rules: on the seat}
  wins:
    - count: fighters on the seat
      at_least: 1
      if: {whose: enemy, count: fighters on the seat, at_most: 0}
rulings: [missing-terrain, engine]
