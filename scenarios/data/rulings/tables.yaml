own-maps:
  games: [wyrdcry]
  text: The deployment maps are Inchwise's own, since the published maps' coordinates are not known.
stretched-map:
  text: On a table of another size or shape, a built-in deployment map is stretched in proportion, and a point that falls off the table moves to the nearest place on it.
unstated-deployment:
  text: A side with no stated colour, or a fighter with no stated group, is held to whichever suits its deployment best.
as-close-as-possible:
  text: A fighter cannot fit when the floor in range has no place for its base among the walls and the other fighters. It must then be within 1/16" of the closest place that there is.
deployment-range:
  text: Where a game states no deployment range, a fighter sets up wholly within 3" of its point or line.
base-must-fit:
  text: A fighter is deployed with its whole base on the table and clear of walls.
terrain-by-centroid:
  games: [warcry]
  text: A feature is in the quarter that holds its centroid. The rule for arranging your own terrain binds generated tables, and is only advice on a table that you give.
