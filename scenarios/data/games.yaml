# The keys are the fields of Game, in board/games.py. A game's latest edition comes last.
- &warcry
  id: warcry
  name: Warcry
  edition: 1
  table: [30, 22]
  rounds_heights_up: true
  low_terrain: 1.0
  least_platform: 1.0
  blocked_shift: 1.0
  limit_is_core: true
  terrain_rules:
    {from_edge: 4, per_quarter: 2, edge_is_core: true, count_is_core: true, staples: [tower, ruin]}
- <<: *warcry
  edition: 2
  rounds_heights_up: false
- id: wyrdcry
  name: Wyrdcry
  table: [36, 36]
  terrain_rules: {from_edge: 3, per_quarter: 4, edge_is_core: true, staples: [tower, ruin]}
- id: realm-of-chaos
  name: Realm of Chaos
  table: [72, 48]
  flat: true
  zone_size: 24
  terrain_rules: {staples: [hill, bridge]}
- id: godbreaker
  name: Godbreaker Saga
  table: [30, 30]
  flat: true
  rounds_down: true
  markers_have_bases: true
  places_whole_base: true
  keeps_bases_clear: true
  terrain_lengthens: true
  any_number_of_players: true
  terrain_rules: {staples: [area, barricade]}
