format: 1
name: Stolen Wares
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Once the first initiative is settled, the players take turns to place three treasures near the
  centre, starting with the side that does not have it. When the battle ends, each fighter with
  treasure earns its side 2 points.
setup:
  - place: treasure
    count: 3
    by: [player without the initiative, player with the initiative]
    rules:
      - on the floor
      - within 3" of the centre
      - more than 2" apart
scoring:
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  awards:
    - {when: battle end, each: carriers, points: 2, called: Stolen Wares}
rulings: [unplaced-drop]
