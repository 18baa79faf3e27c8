format: 1
name: Drive Them Back
game: warcry
summary: >-
  Each round, every fighter within 6" of the defender's edge scores: 1 point for a defender, 2 for
  an attacker. The higher total after round 4 wins.
rounds: 4
setup:
  - pick: edge
    name: territory
    by: defender
guides:
  - label: Within 6" of the defender's territory
    area: within 6" horizontally of the territory
scoring:
  counts:
    fighters near the territory:
      {of: fighters, is: own, rules: within 6" horizontally of the territory}
  awards:
    - {each: fighters near the territory, to: defender}
    - {each: fighters near the territory, to: attacker, points: 2}
  wins:
    - {most: victory points}
