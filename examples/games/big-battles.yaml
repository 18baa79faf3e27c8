# A game of your own. Copy this file, and change what your rulebook does differently.
# Only `name` is required; docs/games.md has every key.
format: 1
name: Big Battles
table: {width: 60, depth: 44}

# What a plain distance means: `horizontal` leaves height out, and `straight` counts it.
measure: horizontal

markers:
  # An objective is a 40 mm disc, and a range runs from its rim, not from its centre.
  objective: {size: 40mm, measured_from: rim}

terrain:
  floor_below: 1 # anything under 1" high counts as the floor
  platform_fits: 25mm # a flat part is a platform if such a base fits on it
  advised_per_quarter: 2 # generated tables have at least this many features in each quarter

# A line between the two bases that passes through something 1" high gives cover.
cover: {obstacle_height: 1}

# Round a point or a line of a deployment map, models set up wholly within this.
deployment: {range: 6}
groups: [Vanguard, Main Force]

# What the rulebook calls the two colours of a map.
sides: {red: Crimson, blue: Azure}

# What every scenario of the game takes for granted, in the words of docs/scoring-reference.md.
scoring:
  control:
    - {of: objectives, fighters: within 3" of it}
