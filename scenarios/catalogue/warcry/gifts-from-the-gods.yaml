format: 1
name: Gifts From the Gods
game: warcry
pack: Scales of War
matched: true
summary: >-
  There are three objectives. Each round a side earns 1 point for holding any, 1 for holding two
  or more, and 1 for holding more than the enemy. From round 2 on, once the round is scored, the
  side that is behind may hand a treasure to one of its fighters that has none and is within 3" of
  the centre; one that cannot carry lets it fall. After round 4 each fighter with treasure earns 1
  point, and the higher total wins.
rounds: 4
deployment: unknown
setup:
  - place: objective
    count: 3
    suggest:
      - on the floor and at 4" west of 5" north of the centre
      - on the floor and at the centre
      - on the floor and at 4" east of 5" south of the centre
guides:
  - label: Within 3" of the centre
    area: within 3" of the centre
scoring:
  triggers:
    - action: gift
      when: round end
      from_round: 2
      by: behind
      per_round: 1
      fighter: {not: carrier, rules: within 3" of the centre}
      then: {give: treasure}
  counts:
    objectives held: {of: objectives, is: held}
    carriers: {of: fighters, is: own, carrying: treasure}
  awards:
    - {any: objectives held}
    - {any: objectives held, at_least: 2}
    - {most: objectives held}
    - {when: battle end, each: carriers}
  wins:
    - {most: victory points}
rulings: [unknown-map, level-gets-no-gift, unplaced-drop, objective-sphere]
