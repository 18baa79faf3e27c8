format: 1
name: Pangs of Fury
game: warcry
matched: true
summary: >-
  Each round, each side names one of its fighters on the table, not a Hero, as unhinged. The one
  whose attacks deal more damage that round earns 1 point. The higher total after round 4 wins.
rounds: 4
