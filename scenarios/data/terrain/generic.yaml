# For a game that has no stock of its own. The counts are enough for a table 72" by 48".
name: Inchwise scenery
per_table: 10
pieces:
  - name: Large ruin
    count: 4
    shape: ruin
    width: 7
    depth: 5
    height: 6
    doorways: 1
    platforms: [{height: 3, width: 4, depth: 5}, {height: 6, width: 3, depth: 3}]
  - name: Small ruin
    count: 6
    shape: ruin
    width: 4.5
    depth: 4
    height: 4
    platforms: [{height: 3, width: 3, depth: 3}]
  - name: Knoll
    count: 4
    shape: polygon
    outline: [[4, 0], [7, 0.75], [8, 3], [7, 5.25], [4, 6], [1, 5.25], [0, 3], [1, 0.75]]
    platforms: [1.5]
    solid: true
    tags: [hill]
  - name: Grove
    count: 4
    shape: polygon
    outline: [[2, 0], [6, 0], [8, 3], [6, 6], [1, 5.5], [0, 3]]
    height: 5
    tags: [wood, area]
  - name: Spinney
    count: 4
    shape: polygon
    outline: [[1, 0], [3.5, 0], [4.5, 1.5], [3.5, 3.5], [1, 3.5], [0, 1.5]]
    height: 4
    tags: [wood, area]
  - {name: House, count: 4, shape: box, width: 5, depth: 4, platforms: [3], tags: [building]}
  - {name: Tower, count: 2, shape: box, width: 3, depth: 3, platforms: [6], tags: [tower]}
  - {name: Wall, count: 4, shape: box, width: 4, depth: 0.5, height: 1.5, tags: [wall]}
  - {name: Barricade, count: 4, shape: box, width: 3, depth: 0.5, height: 1, tags: [barricade]}
  - {name: Boulder, count: 2, shape: cylinder, diameter: 2, sides: 8, height: 2, tags: [rock]}
  # Saved layouts may name these, so they keep their shapes. They are never generated, since the
  # span by which each is measured is no whole number of quarter inches.
  - name: Hill
    count: 0
    shape: polygon
    outline: [[2, 0], [5, 0], [7, 1.5], [7, 4.5], [5, 6], [2, 6], [0, 4.5], [0, 1.5]]
    platforms: [1.5]
    solid: true
    tags: [hill]
  - name: Wood
    count: 0
    shape: polygon
    outline: [[2, 0], [6, 0], [8, 3], [6, 6], [1, 5.5], [0, 2.5]]
    height: 5
    tags: [wood, area]
  - name: Copse
    count: 0
    shape: polygon
    outline: [[1, 0], [3.5, 0], [4.5, 2], [3.5, 3.5], [1, 3.5], [0, 1.5]]
    height: 4
    tags: [wood, area]
