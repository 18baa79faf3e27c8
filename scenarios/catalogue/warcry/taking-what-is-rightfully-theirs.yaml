format: 1
name: Taking What is Rightfully Theirs
game: warcry
summary: >-
  The attacker names four defenders, who start with treasure and 5 damage each (never enough to
  take one down). After round 4, the side with more fighters holding treasure wins.
rounds: 4
scoring:
  picks:
    - {name: bearers, of: fighters, is: enemy, by: attacker, count: 4, gives: treasure}
  points: carriers
  counts:
    carriers: {of: fighters, is: own, carrying: treasure}
  wins:
    - {most: carriers}
rulings: [unplaced-drop]
