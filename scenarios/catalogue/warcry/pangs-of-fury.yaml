format: 1
name: Pangs of Fury
game: warcry
matched: true
summary: >-
  Each round, each side names one of its fighters on the table, not a Hero, as unhinged. The one
  whose attacks deal more damage that round earns 1 point. The higher total after round 4 wins.
rounds: 4
scoring:
  picks:
    - {name: unhinged, of: fighters, is: [own, deployed], not: hero, when: round start, lapses: true}
  counts:
    unhinged damage: {of: fighters, is: [own, unhinged, listed], sum: damage, this_round: true}
  awards:
    - {most: unhinged damage}
  wins:
    - {most: victory points}
