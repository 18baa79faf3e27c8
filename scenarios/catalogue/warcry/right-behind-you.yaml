format: 1
name: Right Behind You
game: warcry
pack: Scales of Talaxis
summary: >-
  The defender wins on the spot by taking the attacker's leader down. Failing that, the attacker
  wins if half or more of the defenders are down after round 4. Anything else is a draw.
rounds: 4
