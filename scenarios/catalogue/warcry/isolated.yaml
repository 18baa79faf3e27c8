format: 1
name: Isolated
game: warcry
summary: >-
  The attacker chooses one defending group on the table, and the rest of that warband sits out.
  The attacker wins by taking the whole group down; the defender, by lasting 4 rounds.
rounds: 4
