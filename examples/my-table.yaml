# A table as a player might describe it. The third treasure is too near the first.
format: 1
scenario: warcry/treasure-hunters
terrain:
  - id: tower
    tags: [ruin]
    footprint: [[8, 5], [14, 5], [14, 9], [8, 9]]
    platforms:
      - {id: tower-top, height: 3}
    walls:
      - {outline: [[8, 5], [14, 5], [14, 5.5], [8, 5.5]], height: 3}
markers:
  - {id: t1, kind: treasure, at: [15, 11]}
  - {id: t2, kind: treasure, at: [12, 8, 3]}
  - {id: t3, kind: treasure, at: {from_east: 12 1/4, from_north: 11}}
fighters:
  - {id: a1, side: attacker, base: 32mm, at: [13, 13.5]}
  - {id: d1, side: defender, base: 60x35mm, facing: 90, at: [20, 11]}
