format: 1
name: Lost Patrol
game: warcry
summary: >-
  The attacker captures one defender (no Beast or Hero, under 20 Wounds) and stands it on the
  floor within 3" of an attacker that it can see. It acts only with a visible friend within 3".
  After round 4 the attacker wins with more fighters than the defender within 3" of this scout;
  otherwise the defender wins.
rounds: 4
scoring:
  picks:
    - name: scout
      of: fighters
      is: enemy
      not: [beast, hero]
      wounds_under: 20
      by: attacker
      place:
        - on the floor
        - within 3" of any friendly fighter
  points: fighters near the scout
  counts:
    fighters near the scout: {of: fighters, is: own, not: scout, rules: within 3" of the scout}
  wins:
    - {most: fighters near the scout}
    - {side: defender}
rulings: [the-scout, sight-is-yours]
