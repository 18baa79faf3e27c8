format: 1
name: The Ritual
game: warcry
summary: >-
  Each round the defender gains D6 ritual points for holding the primary site and D3 for each
  other, then loses D3 for each site that the attacker holds, never going below 0. The defender
  needs 16 after round 4; otherwise the attacker wins.
rounds: 4
setup:
  - place: objective
    count: 3
    by: defender
    rules:
      - within 6" horizontally of the centre
      - more than 6" horizontally from all other objectives
  - pick: objective
    name: primary site
    by: defender
scoring:
  unit: ritual points
  counts:
    primary site held: {side: defender, of: objectives, is: [held, primary site]}
    secondary sites held: {side: defender, of: objectives, is: held, not: primary site}
    sites held by the attacker: {side: attacker, of: objectives, is: held}
  awards:
    - {each: primary site held, points: D6}
    - {each: secondary sites held, points: D3}
    - {each: sites held by the attacker, points: -D3, to: defender, floor: true}
  wins:
    - {side: defender, count: ritual points, at_least: 16}
    - {side: attacker}
rulings: [objective-sphere]
