format: 1
name: Run Interference
game: warcry
pack: Rumble Pack
matched: true
summary: >-
  A side earns 3 points, at most once a round, if it ends the round holding an objective that was
  the enemy's at its start, or if an enemy fighter dropped treasure during it.
scoring:
  triggers:
    - when: drop
      at: {of: treasure}
      then: {add: {treasure dropped by the enemy: 1}, to: enemy}
  counts:
    objectives taken: {of: objectives, is: taken}
    treasure dropped by the enemy: {this_round: true}
  awards:
    - called: Run Interference
      points: 3
      if:
        either:
          - {count: objectives taken, at_least: 1}
          - {count: treasure dropped by the enemy, at_least: 1}
rulings: [any-drop]
