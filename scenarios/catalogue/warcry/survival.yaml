format: 1
name: Survival
game: warcry
pack: Scales of Talaxis
summary: >-
  Half of each of the defender's battle groups, rounded down, sits the battle out. The attacker
  wins as soon as all the defenders who take part are down. If any is left after round 4, the
  defender wins.
rounds: 4
scoring:
  picks:
    - {name: left out, of: fighters, is: own, by: defender, per_group: half, sits_out: true}
  points: defenders down
  counts:
    defenders down: {side: attacker, of: fighters, is: [enemy, down]}
    defenders left: {side: defender, of: fighters, is: own, not: left out}
  wins:
    - {when: at once, count: defenders left, at_most: 0, side: attacker}
    - {side: defender}
rulings: [whole-warband-listed]
