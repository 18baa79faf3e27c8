format: 1
name: Scorched Earth
game: warcry
edition: 1
summary: >-
  Every objective held at a round's end is worth 3 points to the attacker or 1 to the defender,
  who may then remove one that they hold. The higher total after round 3 wins.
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
    - name: removed
      of: objectives
      is: held
      verb: remove
      when: round end
      by: defender
      optional: true
  counts:
    objectives held: {of: objectives, is: held}
  awards:
    - {each: objectives held, to: attacker, points: 3}
    - {each: objectives held, to: defender}
  wins:
    - {most: victory points}
rulings: [objective-sphere]
