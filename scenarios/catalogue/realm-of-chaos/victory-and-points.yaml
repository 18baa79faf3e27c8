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
scoring:
  open_ended: true
  warband:
    champion: 60
    member: 10
    champion_reward: 30
    follower_reward: 10
    spawn: 10
    spawn_attribute: 10
    spawn_reward: 30
  control:
    - {of: hills, fighters: within it, odds: 3, models: 5}
    - {of: bridges, fighters: within it, odds: 3, charge: 2}
    - {of: zones, fighters: in it, odds: 3, once: true}
  picks:
    - name: looted
      of: baggage
      is: enemy
      verb: loot
      when: any time
      optional: true
      ends_with_fighter: true
    - {name: captured, of: baggage, is: enemy, verb: capture, when: any time, optional: true}
  counts:
    champion points: {of: fighters, is: [own, champion], sum: cost}
    retinue points: {of: fighters, is: own, not: [champion, spawn], sum: cost}
    spawn points: {of: fighters, is: [own, spawn], not: champion, sum: cost}
    hills held: {of: hills, is: held}
    zones held: {of: zones, is: held}
    bridges held: {of: bridges, is: held}
    enemy baggage looted: {of: baggage, is: [enemy, looted], not: captured}
    enemy baggage captured: {of: baggage, is: [enemy, captured]}
    own baggage intact:
      of: baggage
      is: own
      not: [looted, captured]
      rules: more than 0" from all enemy fighters
    enemy champion slain: {of: fighters, is: [enemy, champion, down]}
    unit standards captured: {}
    army standards captured: {}
  awards:
    - {when: battle end, each: champion points}
    - {when: battle end, each: retinue points}
    - {when: battle end, each: spawn points}
    - {when: battle end, each: hills held, points: 50}
    - {when: battle end, each: zones held, points: 50}
    - {when: battle end, each: bridges held, points: 100}
    - {when: battle end, any: enemy baggage looted, points: 50}
    - {when: battle end, any: own baggage intact, points: 100}
    - {when: battle end, any: enemy baggage captured, points: 100}
    - {when: battle end, any: enemy champion slain, points: 50}
    - {when: battle end, each: unit standards captured, points: 50}
    - {when: battle end, each: army standards captured, points: 100}
  wins:
    - {most: victory points, lead: 10}
rulings:
  - realm-control
  - any-part-on-a-hill
  - charge-range
  - realm-baggage
  - realm-survivors
  - ten-per-cent
  - realm-ending
