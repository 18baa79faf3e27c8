# Both bases overhang the roof. The scout is on it; is the Monster?
#   inchwise ask overhanging-a-platform.yaml 'troll on a platform' -o overhanging-a-platform.png
format: 1
game: warcry
terrain:
  - id: shrine
    tags: [ruin]
    footprint: [[11, 8], [18, 8], [18, 13], [11, 13]]
    platforms:
      - {id: roof, height: 3}
fighters:
  - {id: troll, side: defender, base: 80mm, at: [17, 10.5, 3], tags: [monster]}
  - {id: scout, side: attacker, base: 32mm, at: [13, 12.75, 3]}
