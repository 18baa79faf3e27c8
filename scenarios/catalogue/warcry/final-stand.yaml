format: 1
name: Final Stand
game: warcry
pack: Scales of Talaxis
summary: >-
  The attacker earns 1 point each time a defender goes down within 1" of a terrain feature. After
  round 4, the defender earns 1 for each of their fighters that is within 1" of one. The higher
  total wins.
rounds: 4
scoring:
  counts:
    defenders down near terrain:
      {side: attacker, of: fighters, is: [enemy, down], rules: within 1" of any terrain feature}
    defenders near terrain:
      {side: defender, of: fighters, is: own, rules: within 1" of any terrain feature}
  awards:
    - {when: at once, each: defenders down near terrain}
    - {when: battle end, each: defenders near terrain}
  wins:
    - {most: victory points}
rulings: [tie-is-a-draw]
