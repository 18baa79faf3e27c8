on-the-limit:
  games: [wyrdcry, realm-of-chaos]
  text: '"Within" and "at least" include the limit; "more than" excludes it.'
edge-is-upright:
  games: [warcry, wyrdcry]
  text: A table edge is a vertical plane, so the distance to it is always horizontal. The centre is a point on the floor.
distance-to-a-feature:
  games: [warcry, wyrdcry]
  text: The distance to a terrain feature is to its footprint, raised to its highest part.
standing:
  games: [warcry, wyrdcry, godbreaker]
  text: A marker is on a surface when its centre is. One that is off the table, in mid-air, inside a wall or obstacle, or in the seam where a wall meets another, the edge or a platform's rim is illegal, as is one too many.
terrain-on-the-table:
  text: A footprint or wall that reaches more than 1/16" beyond the edge is off the table, and illegal. A platform may jut out further.
floor-under-a-platform:
  games: [warcry, wyrdcry]
  text: The floor under a platform is floor. "On the battlefield" is the floor or a platform.
token-size:
  games: [warcry, wyrdcry, godbreaker]
  text: A token is 25 mm across unless the game's file or the house rule token_size says otherwise.
tape-mark:
  text: No tape hits a point, so "at" and "exactly" allow 1/16".
blocked-marker:
  text: A fixed marker whose spot is inside a wall may move up to 1" horizontally, in any Warcry scenario and not in matched play alone.
blocked-in-any-order:
  text: Any of these markers whose spot is inside a wall may move to the nearest open floor, and not the central one alone.
widest-point:
  text: A feature's width at its widest point is the greatest distance between two points of its footprint.
missing-terrain:
  text: A table without the terrain that a scenario asks for is illegal for that scenario.
touching-is-inside:
  text: A base that touches a dividing line is inside; one that crosses it is on neither side.
in-a-ruin:
  text: A ruin is a feature tagged ruin. Whatever is inside its footprint is in it, at any height.
ritual-ring:
  text: The scenario's map is lost. Generated objectives stand in a ring, in opposite pairs about the centre, one pair on the north-west to south-east diagonal. Any six of your own work too.
ritual-split:
  text: A split is a line through the centre that crosses two objective tokens on opposite sides of it.
tunnels:
  text: No positions are published for the entrance tunnels. Give your own, as many as you have; a generated table has one on each edge.
unknown-map:
  text: Inchwise does not have this battleplan's printed map, so any spots are legal. The symmetric positions that it generates are its own, and a deployment that it draws is a stand-in. Use the printed map.
second-hand-map:
  text: The positions and the deployment come from one hobbyist's coordinates. If the printed map differs, trust it.
along-the-diagonal:
  text: Each Hammer's 6" from its corner is measured along the line to the opposite corner.
largest:
  text: The largest feature or platform is the one whose footprint has the greatest area. Areas within 0.01 of a square inch are equal.
nearest:
  text: How near a feature or platform is to a place is measured horizontally, from the nearest part of its footprint. Any of those that are equally near may be picked.
engine:
  text: A Realmshaper Engine is a feature tagged realmshaper-engine. With several, any will do, whatever its size. Where a platform is wanted, an Engine that lists none is passed over.
marker-on-an-engine:
  text: An objective on top of an Engine keeps its distance from the edge too, unless no spot on top of an Engine does.
third-objective:
  text: The optional third objective may be on the floor or on a platform.
every-pair:
  text: The 2" holds between every pair of tokens.
every-pair-or-chain:
  text: The 2" holds between every pair of tokens. The house rule chain asks only that each is near one other.
picks-are-totals:
  text: The number of features to select is the total for both players.
selected-features:
  text: The 6" is between the selected features. The house rule every_feature measures it to all the others too.
realm-table:
  games: [realm-of-chaos]
  text: The table is 72" by 48", and a board zone is one of its six 24" squares. Baggage may be left off the table; any that is on it is checked.
godbreaker-table:
  games: [godbreaker]
  text: The usual table is 30U square.
nearest-point-for-0u:
  games: [godbreaker]
  text: To place something within 0U, which no whole base could meet, its nearest point is enough.
any-other-marker:
  games: [godbreaker]
  text: '"Any other marker" means every one after "outside" and some one after "within". Hidden Treasure is a hoard.'
