format: 1
name: Right Behind You
game: warcry
pack: Scales of Talaxis
summary: >-
  The defender wins on the spot by taking the attacker's leader down. Failing that, the attacker
  wins if half or more of the defenders are down after round 4. Anything else is a draw.
rounds: 4
scoring:
  points: [defenders down, enemy leader down]
  counts:
    defenders down: {side: attacker, of: fighters, is: [enemy, down]}
    defenders: {side: defender, of: fighters, is: [own, listed]}
    enemy leader down: {side: defender, of: fighters, is: [enemy, leader, down]}
  wins:
    - {when: at once, count: enemy leader down, at_least: 1}
    - {count: defenders down, at_least: half, of: defenders}
rulings: [leader-first, half-or-more]
