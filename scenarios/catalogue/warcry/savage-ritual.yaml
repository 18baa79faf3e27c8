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
scoring:
  points: [ritual tally, wounds on the table]
  counts:
    wounds down near the site:
      {side: attacker, of: fighters, is: [enemy, down], sum: wounds, rules: within 3" of the site}
    half wounds down elsewhere:
      side: attacker
      of: fighters
      is: [enemy, down]
      sum: wounds
      halved: up
      rules: more than 3" from the site
    ritual tally: {side: attacker, plus: [wounds down near the site, half wounds down elsewhere]}
    wounds on the table: {side: defender, of: fighters, is: [own, deployed], sum: wounds}
  wins:
    - {count: ritual tally, more_than: wounds on the table}
    - {side: defender}
rulings: [widest-point, nearest, missing-terrain]
