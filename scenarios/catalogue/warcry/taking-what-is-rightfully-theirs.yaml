format: 1
name: Taking What is Rightfully Theirs
game: warcry
summary: >-
  The attacker names four defenders, who start with treasure and 5 damage each (never enough to
  take one down). After round 4, the side with more fighters holding treasure wins.
rounds: 4
