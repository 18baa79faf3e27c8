format: 1
name: Bring to Ruin
game: warcry
summary: >-
  After round 4, the side with more fighters within 3" of the bastion wins. A leader counts as
  three.
rounds: 4
setup:
  - pick: terrain
    name: bastion
    by: defender
    rules:
      - at least 6" wide
guides:
  - label: Within 3" of the bastion
    area: within 3" of the bastion
scoring:
  control:
    - {of: bastion, most: fighters near the bastion}
  points: fighters near the bastion
  counts:
    fighters near the bastion:
      {of: fighters, is: own, rules: within 3" of the bastion, weights: {leader: 3}}
    bastions held: {of: bastion, is: held}
  wins:
    - {most: bastions held}
    - {most: fighters near the bastion}
rulings: [widest-point, missing-terrain]
