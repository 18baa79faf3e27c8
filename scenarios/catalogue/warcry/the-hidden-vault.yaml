format: 1
name: The Hidden Vault
game: warcry
matched: true
summary: >-
  One objective is removed after round 1, by the winner of a roll-off, and another after round 2,
  by their opponent. Holding the last one after round 4 wins.
rounds: 4
setup:
  - place: objective
    by: defender
    rules:
      - within 1" horizontally of the centre
  - place: objective
    count: 2
    by: [attacker, defender]
    rules:
      - on the floor
      - within 9" horizontally of the centre
      - more than 6" horizontally from all other objectives
scoring:
  picks:
    - {name: removed, of: objectives, verb: remove, when: round end, rounds: [1, 2], by: in turn}
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
  wins:
    - {most: objectives held}
rulings: [objective-sphere]
