format: 1
name: Wyrdcry
table: {width: 36, depth: 36}
terrain:
  floor_below: 1/2
  platform_fits: 25mm # the rule is "a fighter's base", and the size is ours
  from_edge: 3
  advised_per_quarter: 4
  staples: [tower, ruin]
  collection: wyrdcry
cover:
  line_width: 1mm
  obstacle_height: 1/2
  ignored_within: 1/2
  high_ground: 2
deployment: {range: 3, maps: wyrdcry}
groups: # older files call them dagger, shield and hammer
  - {id: 1, name: Search Party 1, also: dagger}
  - {id: 2, name: Search Party 2, also: shield}
  - {id: 3, name: Search Party 3, also: hammer}
sides:
  red: {name: black, role: attacker}
  blue: {name: white, role: defender}
scoring:
  reserves_by: 3
  tags: [thrall]
  control:
    - {of: markers, fighters: within 1" of it, weights: {hero: 2}}
  carrying:
    of: [wyrdstone, treasure]
    never: [beast, thrall]
    pick_up: within 1" of it
    drop: within 1" of it
    needs_control: true
  extra_round: {needs_roll: 3}
