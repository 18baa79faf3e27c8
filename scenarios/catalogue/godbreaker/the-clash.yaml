format: 1
name: The Clash
game: godbreaker
summary: >-
  Each round, a circle earns 1 point for holding its own shard, 2 for each objective and 3 for
  each other shard. The closest circle gains 5 when a Hunter falls and loses 1 when a Local does;
  losing its Follower costs 10. At the end, each godbreaker is worth 10 with a trophy and 5 with
  treasure. A circle with no godbreaker left loses; otherwise the highest total wins.
rounds: 5
setup:
  - place: objective
    rules:
      - at the centre
  - for_each_player:
      - place: shard
        rules:
          - outside 6U of the centre
      - roll: hunt
        solo: {rolls: 3, keep: 2}
        results:
          1:
            - place: hunter
              count: 2
              fighter: {base: 32mm, dice: 10, threat: true}
              rules:
                - within 0U of a different marker
          2:
            - place: horror
              fighter: {base: 50mm, dice: 12, threat: true}
              rules:
                - within 6U of the centre
          3:
            - place: local
              count: 5
              fighter: {base: 25mm, dice: 6, threat: true}
              rules:
                - outside 6U of your shard
          4:
            - place: hoard
              rules:
                - outside 6U of any other marker
          5:
            - place: objective
              rules:
                - outside 6U of any other marker
          6:
            - place: follower
              fighter: {base: 25mm, dice: 10}
              rules:
                - within 2U of your shard
            - place: hunter
              fighter: {base: 32mm, dice: 10, threat: true}
              rules:
                - within 0U of any marker but your shard
  - place: godbreaker
    each_player: reverse
    count: 5
    at_least: 5
    fighter: {base: 32mm, dice: [8, 8, 6, 6, 6]}
    rules:
      - within its move of your shard
rulings: [tape-mark]
