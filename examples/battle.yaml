# A battle with positions: Inchwise measures who holds what.
format: 1
scenario: warcry/ley-lines
roles: {attacker: Asha, defender: Bram}
terrain:
  - id: tower
    footprint: [[20, 3], [25, 3], [25, 8], [20, 8]]
    platforms: [{id: tower-top, height: 3}]
markers:
  - {id: o1, kind: objective, at: [15, 11]}
  - {id: o2, kind: objective, at: [7.5, 5.5]}
  - {id: o3, kind: objective, at: [22.5, 5.5]}
  - {id: o4, kind: objective, at: [7.5, 16.5]}
  - {id: o5, kind: objective, at: [22.5, 16.5]}
fighters:
  - {id: a1, side: Asha, at: [3, 11], tags: [leader]}
  - {id: a2, side: Asha, at: [3, 5]}
  - {id: a3, side: Asha, at: [3, 17]}
  - {id: b1, side: Bram, at: [27, 11], tags: [leader]}
  - {id: b2, side: Bram, at: [27, 5]}
  - {id: b3, side: Bram, base: 60x35mm, facing: 90, at: [27, 17]}
rounds:
  - events:
      - {pick: o5, as: awakened, by: Bram}
      - {move: a1, to: [12.5, 11]}
      - {move: b3, to: [24.5, 16.5]}
      - {move: b2, to: [24, 5.5, 3]}
  - events:
      - {pick: o2, as: awakened, by: Asha}
      - {move: a2, to: [6, 6.5]}
      - {move: b1, to: [17, 11]}
  - events:
      - {pick: o3, as: awakened, by: Bram}
      - {move: a3, to: [13, 16]}
  - events:
      - {take_down: a1, by: b1}
