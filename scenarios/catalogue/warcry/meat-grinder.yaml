format: 1
name: Meat Grinder
game: warcry
pack: Scales of Talaxis
matched: true
summary: >-
  Every action changes its side's score as it is made: a melee attack adds 2, a missile attack
  adds 1, and any other action takes 1 away, though never below 0. The higher total after round 4
  wins.
rounds: 4
scoring:
  triggers:
    - {action: melee attack, then: {add: {victory points: 2}}}
    - {action: missile attack, then: {add: {victory points: 1}}}
    - {action: other action, then: {add: {victory points: -1}, floor: true}}
  wins:
    - {most: victory points}
rulings: [every-action-is-reported, tie-is-a-draw]
