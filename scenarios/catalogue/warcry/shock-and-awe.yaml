format: 1
name: Shock and Awe
game: warcry
edition: 1
summary: >-
  Taking down the whole enemy Dagger wins at once. From round 4, a Dagger fighter that ends a
  round within 4" of the edge is taken down. There is no round limit.
guides:
  - label: Dagger fighters are taken down here, from round 4
    area: within 4" horizontally of the edge
scoring:
  taken_down:
    - {is: dagger, from_round: 4, rules: within 4" of the edge}
  points: enemy dagger down
  counts:
    enemy dagger down: {of: fighters, is: [enemy, dagger, down]}
    enemy dagger: {of: fighters, is: [enemy, dagger, listed]}
  wins:
    - {when: at once, count: enemy dagger down, at_least: all, of: enemy dagger}
rulings: [both-at-once]
