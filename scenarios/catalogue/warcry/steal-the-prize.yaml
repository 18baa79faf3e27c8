format: 1
name: Steal the Prize
game: warcry
edition: 1
summary: >-
  In round 2 the defender gives the treasure to one of their fighters on the table. Holding it
  after round 3 wins; if nobody holds it, the attacker wins.
rounds: 3
