format: 1
name: Ritual of Bone
game: warcry
summary: >-
  From round 2, each Place of Power moves one objective round the ring. Each round a side earns 1
  point for each objective it holds, 1 if it holds a Place of Power, and 1 if an enemy fell within
  3" of one. Siphoning a Place of Power adds to the bone tally and, on a 4 or more, removes that
  objective. The higher total after round 4 wins.
rounds: 4
setup:
  - place: objective
    count: 6
    suggest:
      - on the floor and at the centre of the north-west quarter
      - on the floor and at 8" north of the centre
      - on the floor and at the centre of the north-east quarter
      - on the floor and at the centre of the south-east quarter
      - on the floor and at 8" south of the centre
      - on the floor and at the centre of the south-west quarter
  - pick: split
    name: split
    by: roll-off winner
  - pick: objective
    name: places of power
    count: 2
    by: [roll-off loser, roll-off winner]
    rules:
      - wholly within a different half
  - pick: option
    name: rotations
    options: [clockwise, anticlockwise]
    count: 2
    by: [roll-off winner, roll-off loser]
scoring:
  rotation: {of: places of power, directions: rotations}
  triggers:
    - action: siphon
      at: {of: places of power}
      fighter:
        rules:
          - within 3" of it
          - more than 1" from all enemy fighters
      roll:
        1-3: {add: {bone tally: 1}}
        4-6: {add: {bone tally: 2}, remove: it}
  counts:
    bone tally: {}
    objectives held: {of: objectives, is: held}
    places of power held: {of: objectives, is: [held, places of power]}
    enemies down near a place of power:
      of: fighters
      is: [enemy, down]
      this_round: true
      rules: within 3" of the places of power
  awards:
    - {each: objectives held}
    - {any: places of power held}
    - {any: enemies down near a place of power}
  wins:
    - {most: victory points}
rulings: [ritual-ring, ritual-split, rotation, power-scores-once, siphoning, objective-sphere]
