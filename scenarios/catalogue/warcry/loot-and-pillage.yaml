format: 1
name: Loot and Pillage
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Three objectives lie on a diagonal. A fighter within 1" of one may spend an action to loot a
  treasure from it, and no action can drop that treasure; a fighter that cannot carry lets it fall
  at once. An objective is gone once it has been looted twice, by anyone. After round 4 each
  fighter with treasure earns 2 points, and the higher total wins.
rounds: 4
deployment:
  name: Loot and Pillage
  matched: true
  points:
    - {colour: red, group: dagger, round: 2, at: [0, 3]}
    - {colour: red, group: shield, round: 2, at: [30, 11]}
    - {colour: red, group: hammer, round: 1, at: [15, 3]}
    - {colour: blue, group: dagger, round: 2, at: [30, 19]}
    - {colour: blue, group: shield, round: 2, at: [0, 11]}
    - {colour: blue, group: hammer, round: 1, at: [15, 19]}
setup:
  - place: objective
    count: 3
    rules:
      - on the floor
      - at a different one of (3, 3) or (15, 11) or (27, 19)
scoring:
  triggers:
    - action: loot
      at: {of: objectives}
      fighter: {rules: within 1" of it}
      times: 2
      then: {give: treasure, droppable: false}
      last_time: {remove: it}
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  awards:
    - {when: battle end, each: carriers, points: 2}
  wins:
    - {most: victory points}
rulings:
  - second-hand-map
  - tape-mark
  - blocked-marker
  - looting-again
  - unplaced-drop
  - objective-sphere
