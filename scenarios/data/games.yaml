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
  cover:
    {is_stated: true, line_width: 0.03937007874015748, ignored_within: 0.5, ignored_beyond: 1.0, high_ground: 2.0}
  groups: [dagger, shield, hammer]
  states_deployment_range: true
  deployment_by_tag: {monster: [5.0, true]}
  warband: {largest_share: 1/2, least_shares: {shield: 1/3}}
  terrain_rules:
    {from_edge: 4, per_quarter: 2, edge_is_core: true, count_is_core: true, staples: [tower, ruin]}
- <<: *warcry
  edition: 2
  rounds_heights_up: false
  deployment_by_tag: {monster: [3.0, false]}
  warband: {even_groups: true}
- id: wyrdcry
  name: Wyrdcry
  table: [36, 36]
  low_terrain: 0.5
  platform_fits: 0.984251968503937
  cover:
    {is_stated: true, line_width: 0.03937007874015748, obstacle_height: 0.5, ignored_within: 0.5, high_ground: 2.0}
  states_deployment_range: true
  groups: ["1", "2", "3"]
  group_names: {"1": Search Party 1, "2": Search Party 2, "3": Search Party 3}
  group_aliases: {dagger: "1", shield: "2", hammer: "3"}
  colour_names: {red: black, blue: white}
  colour_roles: {red: attacker, blue: defender}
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
  terrain_rules: {staples: [area, barricade], area_share: [0.25, 0.5]}
