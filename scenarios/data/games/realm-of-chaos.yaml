format: 1
name: Realm of Chaos
table: {width: 72, depth: 48}
board_zones: 24
measure: horizontal
terrain:
  staples: [hill, bridge]
  collection: realm-of-chaos
scoring:
  tags: [champion, spawn]
