format: 1
name: Supremacy
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Six objectives stand on the floor. Each round a side earns 2 points for holding two or more, 2
  for holding three or more, and 2 for holding more than the enemy. Each player chooses whether
  their Hammer arrives in round 2 or round 3. The higher total after round 4 wins.
rounds: 4
deployment: unknown
setup:
  - place: objective
    count: 6
    rules:
      - on the floor
    suggest:
      - at 4" west of 5" north of the centre
      - at 8" north of the centre
      - at 4" east of 5" north of the centre
      - at 4" east of 5" south of the centre
      - at 8" south of the centre
      - at 4" west of 5" south of the centre
scoring:
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {any: objectives held, at_least: 2, points: 2}
    - {any: objectives held, at_least: 3, points: 2}
    - {most: objectives held, points: 2}
  wins:
    - {most: victory points}
rulings: [unknown-map, objective-sphere]
