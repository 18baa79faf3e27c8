format: 1
name: Vital Clues
game: warcry
pack: Scales of Talaxis
summary: >-
  The defender places six objectives. As each round from the second ends, they may remove any that
  they hold and that have a defender but no attacker within 3". The battle stops once the attacker
  holds three or fewer than three are left, or else after round 4. The attacker wins by then
  holding at least three; otherwise the defender wins.
rounds: 4
setup:
  - place: objective
    count: 6
    by: defender
    rules:
      - more than 6" apart
      - more than 3" from the edge
scoring:
  picks:
    - name: removed
      of: objectives
      is: held
      rules:
        - within 3" of any friendly fighter
        - more than 3" from all enemy fighters
      verb: remove
      when: round end
      rounds: [2, 3, 4]
      by: defender
      count: 6
      optional: true
  points: objectives held
  counts:
    objectives held: {of: objectives, is: held}
    objectives left: {side: defender, of: objectives}
  ends:
    - {from_round: 2, count: objectives left, less_than: 3}
    - {from_round: 2, if: {whose: attacker, count: objectives held, at_least: 3}}
  wins:
    - {side: attacker, count: objectives held, at_least: 3}
    - {side: defender}
rulings: [no-end-after-round-1, objective-sphere]
