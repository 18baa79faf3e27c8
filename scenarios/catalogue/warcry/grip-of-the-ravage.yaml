format: 1
name: Grip of the Ravage
game: warcry
summary: >-
  Each round one defender that an enemy can see taunts. The attacker earns 2 points if it falls
  that round; the defender earns 1 if it ends the round over 4" from the edge and within 6" of an
  enemy. The higher total after round 4 wins.
rounds: 4
guides:
  - label: A taunt scores nothing here
    area: within 4" horizontally of the edge
