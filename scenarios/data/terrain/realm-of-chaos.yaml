# Each hill covers exactly 36 square inches and is at most 12" across.
name: Inchwise open country
per_table: 11
pieces:
  - name: Knoll
    count: 2
    shape: polygon
    outline: [[4, 0], [7, 0.75], [8, 3], [7, 5.25], [4, 6], [1, 5.25], [0, 3], [1, 0.75]]
    height: 2
    tags: [hill]
  - name: Ridge
    count: 2
    shape: polygon
    outline: [[1, 0], [9, 0], [10, 2], [9, 4], [1, 4], [0, 2]]
    height: 1.5
    tags: [hill]
  - {name: Stone bridge, count: 2, shape: box, width: 8, depth: 4, height: 1, tags: [bridge]}
  - name: Large wood
    count: 2
    shape: polygon
    outline: [[3, 0], [9, 0], [12, 3], [11, 7], [6, 8.5], [1, 7], [0, 3]]
    height: 5
    tags: [wood]
  - name: Grove
    count: 2
    shape: polygon
    outline: [[2, 0], [6, 0], [8, 3], [6, 6], [1, 5.5], [0, 3]]
    height: 5
    tags: [wood]
  - {name: Farmhouse, count: 2, shape: box, width: 6, depth: 4, height: 4, tags: [building]}
  - {name: Watchtower, count: 2, shape: box, width: 4, depth: 4, platforms: [6], tags: [tower]}
  - {name: Hedge, count: 2, shape: box, width: 8, depth: 0.75, height: 1, tags: [hedge]}
  # Saved layouts may name these, so they keep their shapes. They are never generated, since the
  # span by which each is measured is no whole number of quarter inches.
  - name: Round hill
    count: 0
    shape: polygon
    outline: [[2, 0], [5, 0], [7, 1.5], [7, 4.5], [5, 6], [2, 6], [0, 4.5], [0, 1.5]]
    height: 2
    tags: [hill]
  - name: Long hill
    count: 0
    shape: polygon
    outline: [[2, 0], [8, 0], [10, 1], [10, 3], [8, 4], [2, 4], [0, 3], [0, 1]]
    height: 1.5
    tags: [hill]
  - name: Copse
    count: 0
    shape: polygon
    outline: [[2, 0], [6, 0], [8, 3], [6, 6], [1, 5.5], [0, 2.5]]
    height: 5
    tags: [wood]
