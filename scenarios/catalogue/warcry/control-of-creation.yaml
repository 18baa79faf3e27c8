format: 1
name: Control of Creation
game: warcry
pack: Nightmare Quest
summary: >-
  The site is the highest platform, drawn at random from equals, or the top of a Realmshaper
  Engine if the table has one. Before anyone else deploys, the defender sets a fighter on it as
  the ritualist. Every hit and critical hit does 1 less damage to the ritualist. While on the site
  it cannot activate, and as each round ends it deals half of 2D6, rounded up, to any one enemy on
  the table. The attacker wins if the ritualist is down after round 4; otherwise the defender
  wins.
rounds: 4
setup:
  - pick: platform
    name: site
    best: highest
    prefer: realmshaper-engine
scoring:
  picks:
    - {name: ritualist, of: fighters, is: own, by: defender, rules: on the site}
  triggers:
    - when: round end
      at: {of: ritualist, rules: on the site}
      then: {say: "the ritualist deals half of 2D6 damage, rounded up, to one enemy"}
  points: ritualist down
  counts:
    ritualist down: {side: attacker, of: fighters, is: [enemy, ritualist, down]}
  wins:
    - {count: ritualist down, at_least: 1}
    - {side: defender}
rulings: [missing-terrain, engine]
