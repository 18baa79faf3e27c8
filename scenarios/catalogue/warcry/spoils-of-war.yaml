format: 1
name: Spoils of War
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Four objectives stand on the floor, each worth 1 point a round to its holder. A fighter within
  3" of one that its side holds may spend an action to remove it for 2 points, even with enemies
  close by. The higher total after round 4 wins.
rounds: 4
deployment: unknown
setup:
  - place: objective
    count: 4
    rules:
      - on the floor
    suggest:
      - at 4" west of 5" north of the centre
      - at 4" east of 5" north of the centre
      - at 4" east of 5" south of the centre
      - at 4" west of 5" south of the centre
scoring:
  triggers:
    - action: remove
      at: {of: objectives, is: held}
      fighter: {rules: within 3" of it}
      then: {add: {victory points: 2}, remove: it}
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {each: objectives held}
  wins:
    - {most: victory points}
rulings: [unknown-map, objective-sphere]
