format: 1
name: Rout or Ruse
game: warcry
pack: Scales of Talaxis
summary: >-
  The attacker picks two battle groups on the table: one of the defender's as the quarry, and one
  of their own as the target. The battle stops as soon as either group is all down, or else after
  round 4. The attacker wins if the quarry is all down while some of the target is still on the
  table; otherwise the defender wins.
rounds: 4
