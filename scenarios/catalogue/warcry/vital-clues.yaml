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
