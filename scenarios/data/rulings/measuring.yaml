objective-sphere:
  text: The range of an objective is a sphere, so height counts. The house rule cylinder leaves height out.
models-are-cylinders:
  text: Visibility is estimated with each model as an upright cylinder on its base. With no height given, it is 1.25 times as tall as its base is wide.
cover-elsewhere:
  text: Cover follows Warcry's rule in every game.
any-part-on-a-hill:
  text: A unit is on a hill or bridge if any of it is.
round-a-barricade:
  games: [godbreaker]
  text: The tape takes the shortest way round the footprints of features tagged barricade. It cannot pass between two that touch, or between one and a table edge that it touches.
through-area-terrain:
  games: [godbreaker]
  text: The tape does not bend to avoid features tagged area. Its stretches through all of them are added up, and each full U of that total counts one more.
