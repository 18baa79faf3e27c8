format: 1
name: Cut off the Head
game: warcry
matched: true
summary: >-
  Taking down the enemy leader wins at once. A leader that ends any round within 4" of the edge is
  taken down. There is no round limit.
guides:
  - label: Leaders are taken down here
    area: within 4" horizontally of the edge
scoring:
  taken_down:
    - {is: leader, rules: within 4" horizontally of the edge}
  points: enemy leader down
  counts:
    enemy leader down: {of: fighters, is: [enemy, leader, down]}
  wins:
    - {when: at once, count: enemy leader down, at_least: 1}
rulings: [both-at-once]
