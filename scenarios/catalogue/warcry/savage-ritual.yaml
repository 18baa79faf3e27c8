format: 1
name: Savage Ritual
game: warcry
pack: Scales of Talaxis
summary: >-
  The attacker picks the site: of the features at least 6" wide, the nearest to the centre. A
  defender that goes down within 3" of it adds its Wounds to the attacker's tally; one that goes
  down elsewhere adds half, rounded up. The attacker wins if, after round 4, the tally exceeds the
  Wounds characteristics of all the defenders still on the table; otherwise the defender wins.
rounds: 4
setup:
  - pick: terrain
    name: site
    by: attacker
    rules:
      - at least 6" wide
      - as close as possible to the centre
guides:
  - label: Within 3" of the site
    area: within 3" of the site
rulings: [widest-point, nearest, missing-terrain]
