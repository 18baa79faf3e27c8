format: 1
name: No Survivors
game: warcry
pack: Scales of Talaxis
matched: true
summary: >-
  Nothing is placed. After round 4, a side scores the points value of every enemy battle group
  that is all down; a group with anyone left is worth nothing. The higher total wins.
rounds: 4
scoring:
  points: points of groups destroyed
  counts:
    points of groups destroyed: {of: fighters, is: [enemy, down], groups: all, sum: points}
  wins:
    - {most: points of groups destroyed}
rulings: [tie-is-a-draw]
