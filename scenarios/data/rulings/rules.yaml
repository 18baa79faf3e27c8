own-edge:
  text: A side's edge, half, quarter or territory is the one that a choice such as "attacker edge" names. With no such choice, its edge, quarter or corner is the one that it deploys towards, its half lies along that edge, and its territory is its deployment zone.
which-centre-line:
  text: The centre line is the one between the sides' own edges. With no deployment map that shows those, it runs the long way, and from west to east on a square table.
touching:
  text: Two things touch when no more than 1/16" lies between them. All of a marker counts, even where ranges are measured from its centre.
