format: 1
name: Warcry
edition: 1
edition_name: first edition
table: {width: 30, depth: 22}
within_includes_limit: true
rounding: heights up
placing: {blocked_marker_moves: 1}
terrain:
  floor_below: 1
  platform_larger_than: 1
  from_edge: 4
  per_quarter: 2
  staples: [tower, ruin]
  collection: warcry
cover:
  line_width: 1mm
  obstacle_height: 1
  ignored_within: 1/2
  ignored_when_over: 1
  high_ground: 2
deployment:
  range: 3
  by_tag:
    monster: {range: 5}
  maps: warcry
groups: [Dagger, Shield, Hammer]
warband: {fewest: 3, most: 15, alone: monster, largest_share: 1/2, least_shares: {shield: 1/3}}
scoring:
  reserves_by: 3
  control:
    - {of: objectives, fighters: within 3" of it, persists: true}
  carrying:
    of: treasure
    limit: 1
    never: [monster]
    pick_up: within 1" of it
    drop: within 1" horizontally of it
    drops_no_higher: true
    no_touching: true
  counts:
    fighters left: {of: fighters, is: own}
  tie_break: {rounds: 1, until_no: fighters left}
