format: 1
name: Lost Patrol
game: warcry
summary: >-
  The attacker captures one defender (no Beast or Hero, under 20 Wounds) and stands it on the
  floor within 3" of an attacker that it can see. It acts only with a visible friend within 3".
  After round 4 the attacker wins with more fighters than the defender within 3" of this scout;
  otherwise the defender wins.
rounds: 4
