format: 1
name: Godbreaker Saga
table: {width: 30, depth: 30}
any_number_of_players: true
measure: horizontal
rounding: down
markers:
  any: {measured_from: rim}
placing: {whole_base: true, bases_clear: true}
terrain:
  lengthens_distance: true
  area_share: {least: 1/4, most: 1/2}
  no_markers_on: barricade
  staples: [area, barricade]
  collection: godbreaker
scoring:
  tags: [follower]
  control:
    - of: markers
      not: [treasure, trophy]
      fighters: within 0U of it
      against: follower
  carrying:
    of: [treasure, trophy]
    pick_up: within 0U of it
    drop: within 0U of it
