format: 1
name: Victory and Points
game: realm-of-chaos
summary: >-
  Each side adds up its surviving warband, board control (hill 50, zone 50, bridge 100), supply
  (enemy baggage looted 50 or captured 100, own intact 100) and glory (Champion slain 50, unit
  standard 50, army standard 100). Control takes odds of three to one. A lead of 10% wins; less is
  a draw.
setup:
  - baggage: {depth: 6, length: 4, per_thousand: 2, zone_depth: 12, zone_inset: 12}
guides:
  - {label: Board zones, lines: zones}
  - label: Deployment zones
    area: within 12" of any long edge and at least 12" from all short edges
