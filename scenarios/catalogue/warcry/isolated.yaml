format: 1
name: Isolated
game: warcry
summary: >-
  The attacker chooses one defending group on the table, and the rest of that warband sits out.
  The attacker wins by taking the whole group down; the defender, by lasting 4 rounds.
rounds: 4
scoring:
  picks:
    - {name: isolated, of: fighters, is: [defender, deployed], by: attacker, group: true}
  points: isolated fighters down
  counts:
    isolated fighters down: {side: attacker, of: fighters, is: [enemy, isolated, down]}
    isolated fighters: {side: defender, of: fighters, is: [own, isolated, listed]}
  wins:
    - {when: at once, count: isolated fighters down, at_least: all, of: isolated fighters}
    - {side: defender}
