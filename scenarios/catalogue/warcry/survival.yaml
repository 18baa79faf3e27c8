format: 1
name: Survival
game: warcry
pack: Scales of Talaxis
summary: >-
  Half of each of the defender's battle groups, rounded down, sits the battle out. The attacker
  wins as soon as all the defenders who take part are down. If any is left after round 4, the
  defender wins.
rounds: 4
