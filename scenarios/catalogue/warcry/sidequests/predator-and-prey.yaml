format: 1
name: Predator and Prey
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  Each round both sides choose an enemy fighter as prey, starting with the side that has the
  initiative. A side earns 2 points if, when that round ends, its prey is down, has treasure, or
  is within 3" of an objective.
scoring:
  picks:
    - {name: prey, of: fighters, is: enemy, when: round start, lapses: true}
  counts:
    prey caught:
      of: fighters
      is: [enemy, prey]
      either:
        - {is: down}
        - {carrying: treasure}
        - {rules: within 3" of any objective}
  awards:
    - {any: prey caught, points: 2, called: Predator and Prey}
rulings: [objective-sphere]
