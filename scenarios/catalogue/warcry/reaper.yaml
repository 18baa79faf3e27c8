format: 1
name: Reaper
game: warcry
matched: true
summary: >-
  Each round, 1 point goes to the side that took down more points' worth of enemies in it. The
  higher total after round 4 wins.
rounds: 4
scoring:
  counts:
    blood tally: {of: fighters, is: [enemy, down], this_round: true, sum: points}
  awards:
    - {most: blood tally}
  wins:
    - {most: victory points}
