# The archer is 3" up, and its base is 1" across from the objective. Is it within 3"?
#   inchwise ask above-an-objective.yaml 'archer within 3" of well' -o above-an-objective.png
format: 1
game: warcry
terrain:
  - id: tower
    tags: [ruin]
    footprint: [[9, 8], [14, 8], [14, 13], [9, 13]]
    platforms:
      - {id: tower-top, height: 3}
    walls:
      - {outline: [[9, 8], [14, 8], [14, 8.5], [9.5, 8.5], [9.5, 13], [9, 13]], height: 3}
markers:
  - {id: well, kind: objective, at: [15, 11]}
fighters:
  - {id: archer, side: attacker, base: 1", at: [13.5, 11, 3]}
