format: 1
name: The Cursed Relic
game: warcry
matched: true
summary: >-
  One treasure, which deals D6 damage to its bearer after each of their activations. Holding it
  after round 4 wins; if nobody does, having more fighters within 3" of it wins.
rounds: 4
setup:
  - place: treasure
    by: defender
    rules:
      - within 1" horizontally of the centre
scoring:
  points: [carriers, fighters near the treasure]
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
    fighters near the treasure: {of: fighters, is: own, rules: within 3" of the treasure}
  wins:
    - {most: carriers}
    - {most: fighters near the treasure}
rulings: [unplaced-drop]
