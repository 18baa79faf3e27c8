format: 1
name: The Clash
game: godbreaker
summary: >-
  Each round, a circle earns 1 point for holding its own shard, 2 for each objective and 3 for
  each other shard. The closest circle gains 5 when a Hunter falls and loses 1 when a Local does;
  losing its Follower costs 10. After round 5, each godbreaker is worth 10 with a trophy and 5
  with treasure. A circle with no godbreaker left loses; otherwise the highest total wins. Solo,
  each godbreaker lost costs 5; 10 or less loses, 20 wins and 30 is a major win.
rounds: 5
setup:
  - place: objective
    rules:
      - at the centre
  - for_each_player:
      - place: shard
        rules:
          - outside 6U of the centre
        suggest:
          - outside 12U of all other shards and outside 1U of the edge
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
scoring:
  triggers:
    - action: plunder
      at: {of: hoard}
      needs_control: true
      fighter: {not: follower}
      then: {give: treasure}
      test:
        failed: {place: forgotten, base: 32mm, rules: within 0U of the actor}
    - when: take down
      at: {of: horror}
      then: {place: trophy, rules: at it}
  counts:
    own shard held: {of: shards, is: [held, own]}
    objectives held: {of: objectives, is: held}
    other shards held: {of: shards, is: held, not: own}
    hunters fallen closest: {of: fighters, is: [hunter, down, closest]}
    locals fallen closest: {of: fighters, is: [local, down, closest]}
    followers lost: {of: fighters, is: [own, follower, down]}
    godbreakers lost: {of: fighters, is: [own, down], not: follower}
    godbreakers left: {of: fighters, is: own, not: follower}
    trophy carriers: {of: fighters, is: own, not: follower, carrying: trophy}
    treasure carriers: {of: fighters, is: own, not: follower, carrying: treasure}
  awards:
    - {each: own shard held}
    - {each: objectives held, points: 2}
    - {each: other shards held, points: 3}
    - {when: at once, each: hunters fallen closest, points: 5}
    - {when: at once, each: locals fallen closest, points: -1}
    - {when: at once, each: followers lost, points: -10}
    - {when: at once, each: godbreakers lost, points: -5, solo: true}
    - {when: battle end, each: trophy carriers, points: 10}
    - {when: battle end, each: treasure carriers, points: 5}
  wins:
    - {when: round end, count: godbreakers left, at_most: 0, loses: true}
    - {solo: true, count: victory points, at_least: 30, called: major win}
    - {solo: true, count: victory points, at_least: 20}
    - {solo: true, count: victory points, at_most: 10, loses: true}
    - {solo: false, most: victory points}
rulings: [tape-mark, last-circle, claiming-tokens, unplaced-drop]
