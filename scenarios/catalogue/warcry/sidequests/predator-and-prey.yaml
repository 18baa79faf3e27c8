format: 1
name: Predator and Prey
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Each round both sides choose an enemy fighter as prey, starting with the side that has the
  initiative. A side earns 2 points if, when that round ends, its prey is down, has treasure, or
  is within 3" of an objective.
