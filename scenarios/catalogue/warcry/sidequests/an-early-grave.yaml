format: 1
name: An Early Grave
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Taking the enemy leader down pays more the sooner it is done: 5 points at the end of round 1, 4
  in round 2, 3 in round 3 or 2 in round 4.
