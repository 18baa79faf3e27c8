format: 1
name: Deadly Encounter
game: warcry
pack: Scales of War
matched: true
summary: >-
  There are four objectives. Each round a side earns 1 point for holding any, 1 for holding two or
  more, and 1 for holding more than the enemy. When control of one is settled, each side puts
  forward a fighter within 3" of it; if one of the two has more Wounds, it counts as an extra
  fighter there. The higher total after round 4 wins.
rounds: 4
deployment: unknown
setup:
  - place: objective
    count: 4
    suggest:
      - on the floor and at 4" west of 5" north of the centre
      - on the floor and at 4" east of 5" north of the centre
      - on the floor and at 4" east of 5" south of the centre
      - on the floor and at 4" west of 5" south of the centre
scoring:
  control:
    - {of: objectives, fighters: within 3" of it, persists: true, extra_for: wounds}
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {any: objectives held}
    - {any: objectives held, at_least: 2}
    - {most: objectives held}
  wins:
    - {most: victory points}
rulings: [unknown-map, toughest-is-named, objective-sphere]
