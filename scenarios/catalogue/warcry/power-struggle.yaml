format: 1
name: Power Struggle
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Four objectives stand on the floor. Each is worth 1 point to its holder in round 1, 2 in round
  2, and so on. The higher total after round 4 wins.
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
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {each: objectives held, points: round}
  wins:
    - {most: victory points}
rulings: [unknown-map, objective-sphere]
