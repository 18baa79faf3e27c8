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
scoring:
  picks:
    - name: quarry
      of: fighters
      is: [enemy, deployed]
      by: attacker
      group: true
      rest_sit_out: false
    - name: target
      of: fighters
      is: [own, deployed]
      by: attacker
      group: true
      rest_sit_out: false
  points: [quarry down, target down]
  counts:
    quarry down: {side: attacker, of: fighters, is: [enemy, quarry, down]}
    fighters in the quarry: {side: defender, of: fighters, is: [own, quarry, listed]}
    target down: {side: defender, of: fighters, is: [enemy, target, down]}
    fighters in the target: {side: attacker, of: fighters, is: [own, target, listed]}
  wins:
    - {when: at once, count: target down, at_least: all, of: fighters in the target}
    - {when: at once, count: quarry down, at_least: all, of: fighters in the quarry}
    - {side: defender}
