objective-sphere:
  text: The range of an objective is a sphere, so height counts. The house rule cylinder leaves height out.
models-are-cylinders:
  text: Visibility is estimated with each model as an upright column on its base. With no height given, it is 1.25 times as tall as its base is wide.
obscuring:
  text: No model sees across the footprint of a feature tagged obscuring, at any height. One with any of its base in the footprint sees and is seen as if the tag were not there.
cover-elsewhere:
  text: With no cover rule from the game, a fighter is in cover when the line between the nearest points of the two bases passes through an obstacle at least 1" high.
cover-between-flat-sides:
  text: Where the flat sides of two bases face each other, many lines are equally short. The middle one decides cover.
any-part-on-a-hill:
  text: A unit is on a hill or bridge if any of it is.
round-a-barricade:
  games: [godbreaker]
  text: The tape takes the shortest way round the footprints of features tagged impassable. It cannot pass between two that touch, or between one and a table edge that it touches.
through-area-terrain:
  games: [godbreaker]
  text: The tape does not bend to avoid features tagged area. Its stretches through all of them are added up, and each full U of that total counts one more.
