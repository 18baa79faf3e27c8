format: 1
name: Steal the Prize
game: warcry
edition: 1
summary: >-
  In round 2 the defender gives the treasure to one of their fighters on the table. Holding it
  after round 3 wins; if nobody holds it, the attacker wins.
rounds: 3
scoring:
  picks:
    - name: bearer
      of: fighters
      is: [own, deployed]
      when: round start
      rounds: 2
      by: defender
      gives: treasure
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {most: carriers}
    - {side: attacker}
rulings: [unplaced-drop]
