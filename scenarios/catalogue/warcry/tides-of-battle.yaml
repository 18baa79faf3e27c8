format: 1
name: Tides of Battle
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Six objectives stand on the floor. Each round the side without the initiative makes one of them
  the primary. At that round's end the primary is worth 2 points to its holder, and the others 1
  each. The higher total after round 4 wins.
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
  picks:
    - name: primary
      of: objectives
      when: round start
      by: player without the initiative
      lapses: true
  counts:
    objectives held: {of: objectives, is: held}
    primary objective held: {of: objectives, is: [held, primary]}
  awards:
    - {each: objectives held}
    - {each: primary objective held} # on top of its 1 as an objective
  wins:
    - {most: victory points}
rulings: [unknown-map, objective-sphere]
