format: 1
name: The Raid
game: warcry
summary: >-
  At a round's end the attacker may burn any objective they hold that has no defender within 3".
  Three burned wins for the attacker; otherwise the defender wins after round 4.
rounds: 4
setup:
  - place: objective
    count: 6
    by: defender
    rules:
      - within 9" horizontally of the centre
      - more than 6" horizontally from all other objectives
scoring:
  picks:
    - name: burned
      of: objectives
      is: held
      rules: more than 3" from all enemy fighters
      verb: burn
      when: round end
      by: attacker
      count: 6
      optional: true
  points: objectives burned
  counts:
    objectives burned: {side: attacker, of: objectives, is: removed}
  wins:
    - {when: at once, count: objectives burned, at_least: 3}
    - {side: defender}
rulings: [objective-sphere]
