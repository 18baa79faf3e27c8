format: 1
name: Hidden Vault
game: wyrdcry
summary: >-
  A fighter wholly inside a selected ruin, with no enemy within 1", may search it; each ruin takes
  three searches. A D6, plus 1 for each ruin searched out, finds the vault on 6 or more, and its
  marker goes within 1" of the finder. Holding it at the end wins; anything else is a draw. The
  battle lasts 4 rounds, and a fifth on a roll of 3 or more.
rounds: 4
setup:
  - pick: terrain
    tag: ruin
    name: search sites
    count: 3
    by: [defender, attacker]
    rules:
      - within 6" of the centre
      - more than 6" from each other
scoring:
  triggers:
    - action: search
      at: {of: search sites}
      fighter:
        rules:
          - wholly within it
          - more than 1" from all enemy fighters
      times: 3
      last_time: {mark: searched out}
      bonus: ruins searched out
      roll:
        6+: {place: objective, rules: within 1" of the actor, stop: true}
  points: vault held
  counts:
    ruins searched out: {of: terrain, is: searched out}
    vault held: {of: objectives, is: held}
  wins:
    - {most: vault held}
  rewards:
    - {name: lesser loot rolls, each: vault held, points: 2}
rulings: [in-a-ruin, picks-are-totals, missing-terrain, search-bonus]
