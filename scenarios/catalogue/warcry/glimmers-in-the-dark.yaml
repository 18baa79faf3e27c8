format: 1
name: Glimmers in the Dark
game: warcry
matched: true
summary: >-
  More treasure may turn up each round: the side without the initiative rolls, and places one
  token on a result no higher than the round number, or D3 on a 6. New tokens keep over 3" from
  treasure, fighters and the edge. After round 4, the side with more fighters holding treasure
  wins.
rounds: 4
setup:
  - place: treasure
    by: defender
    rules:
      - within 1" horizontally of the centre
guides:
  - label: No new treasure
    area: within 3" horizontally of the edge
scoring:
  triggers:
    - name: glimmer
      when: round start
      by: player without the initiative
      roll:
        6:
          place: treasure
          count: D3
          roll: tokens
          ruling: glimmer-six
          rules: &clear
            - more than 3" horizontally from all other treasure
            - more than 3" horizontally from the edge
            - more than 3" horizontally from all fighters
        1-round: {place: treasure, rules: *clear}
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {most: carriers}
rulings: [glimmer-six, unplaced-drop]
