format: 1
name: Ebb and Flow
game: warcry
edition: 1
summary: >-
  Each round the defender names a primary objective. Every objective held at a round's end is
  worth 1 point, but the primary is worth 3 to the attacker. The higher total after round 3 wins.
rounds: 3
setup:
  - place: objective
    count: 3
    by: defender
    rules:
      - more than 6" from all other objectives
      - more than 6" from the edge
scoring:
  picks:
    - {name: primary, of: objectives, when: round start, by: defender, lapses: true}
  counts:
    objectives held: {of: objectives, is: held}
    primary objective held: {side: attacker, of: objectives, is: [held, primary]}
  awards:
    - {each: objectives held}
    - {each: primary objective held, points: 2} # on top of its 1 as an objective
  wins:
    - {most: victory points}
rulings: [objective-sphere]
