format: 1
name: Treasure Hunters
game: warcry
matched: true
summary: >-
  Five treasures lie near the middle. After round 4, the side with more fighters holding treasure
  wins.
rounds: 4
setup:
  - place: treasure
    by: defender
    rules:
      - within 1" horizontally of the centre
  - place: treasure
    count: 4
    by: [attacker, defender]
    rules:
      - within 5" horizontally of the centre
      - more than 3" horizontally from all other treasure
scoring:
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {most: carriers}
rulings: [unplaced-drop]
