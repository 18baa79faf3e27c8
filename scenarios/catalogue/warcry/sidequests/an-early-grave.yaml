format: 1
name: An Early Grave
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Taking the enemy leader down pays more the sooner it is done: 5 points at the end of round 1, 4
  in round 2, 3 in round 3 or 2 in round 4.
scoring:
  counts:
    enemy leader down this round: {of: fighters, is: [enemy, leader, down], this_round: true}
  awards:
    - {any: enemy leader down this round, points: 6 - round, called: An Early Grave}
