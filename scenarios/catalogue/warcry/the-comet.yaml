format: 1
name: The Comet
game: warcry
matched: true
summary: >-
  The only objective lands in round 2, where a die says: 1 to 4 in the middle of a quarter, 5 or 6
  in the middle of the table. Holding it after round 4 wins.
rounds: 4
guides:
  - {label: Quarters, lines: quarters}
  - label: '1'
    spot: within 1" horizontally of the centre of the north-west quarter
  - label: '2'
    spot: within 1" horizontally of the centre of the north-east quarter
  - label: '3'
    spot: within 1" horizontally of the centre of the south-west quarter
  - label: '4'
    spot: within 1" horizontally of the centre of the south-east quarter
  - label: 5-6
    spot: within 1" horizontally of the centre
scoring:
  triggers:
    - name: comet
      when: round start
      rounds: 2
      by: player with the initiative
      roll:
        1: {place: objective, rules: within 1" horizontally of the centre of the north-west quarter}
        2: {place: objective, rules: within 1" horizontally of the centre of the north-east quarter}
        3: {place: objective, rules: within 1" horizontally of the centre of the south-west quarter}
        4: {place: objective, rules: within 1" horizontally of the centre of the south-east quarter}
        5-6: {place: objective, rules: within 1" horizontally of the centre}
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
  wins:
    - {most: objectives held}
rulings: [objective-sphere]
