# The counts let area terrain cover a quarter of a table 72" by 48". No barricade is over 1/2" wide.
name: Inchwise wilds
per_table: 10
pieces:
  - name: Deep forest
    count: 8
    shape: polygon
    outline: [[1, 0], [9, 0], [10, 2], [10, 6], [8, 8], [2, 8], [0, 6], [0, 2]]
    height: 5
    tags: [forest, area]
  - name: Marsh
    count: 6
    shape: polygon
    outline: [[1, 0], [8, 0], [9.5, 2], [8.5, 6], [2, 6], [0, 4], [0, 1.5]]
    tags: [marsh, area]
  - name: Stone field
    count: 6
    shape: polygon
    outline: [[0.5, 0], [6, 0], [6.5, 1.5], [6.5, 4.5], [5, 6], [1.5, 6], [0, 4.5], [0, 1.5]]
    height: 0.5
    tags: [scree, area]
  - name: Briars
    count: 2
    shape: polygon
    outline: [[1.5, 0], [4.5, 0.5], [6, 2.5], [4.5, 5], [1.5, 4.5], [0, 2.5]]
    height: 3
    tags: [thicket, area]
  - name: Bog
    count: 2
    shape: polygon
    outline: [[1, 0], [6, 0], [7, 1.5], [5.5, 3.5], [2, 3.5], [0, 2]]
    tags: [mire, area]
  - {name: Rubble, count: 2, shape: cylinder, diameter: 4, sides: 8, height: 0.5, tags: [rubble, area]}
  - {name: Shrine ruin, count: 2, shape: ruin, width: 4.5, depth: 4, height: 3}
  - {name: Palisade, count: 4, shape: box, width: 5, depth: 0.5, height: 2, tags: [barricade]}
  - {name: Sheer wall, count: 2, shape: box, width: 4, depth: 0.5, height: 4, tags: [barricade, impassable]}
  - {name: Monolith, count: 2, shape: box, width: 2, depth: 2, height: 5, tags: [monolith, impassable]}
  # Saved layouts may name these, so they keep their shapes. They are never generated, since the
  # span by which each is measured is no whole number of quarter inches.
  - name: Old forest
    count: 0
    shape: polygon
    outline: [[1.5, 0], [8.5, 0], [10, 2], [10, 6], [8, 8], [2, 8], [0, 6], [0, 2]]
    height: 5
    tags: [forest, area]
  - name: Scree
    count: 0
    shape: polygon
    outline: [[1, 0], [5.5, 0], [6.5, 1.5], [6.5, 5], [5, 6], [1.5, 6], [0, 4.5], [0, 1]]
    height: 0.5
    tags: [scree, area]
  - name: Thicket
    count: 0
    shape: polygon
    outline: [[1.5, 0], [4.5, 0], [6, 2], [5, 4.5], [1.5, 4.5], [0, 2.5]]
    height: 3
    tags: [thicket, area]
  - name: Mire
    count: 0
    shape: polygon
    outline: [[1, 0], [5.5, 0], [7, 1.5], [5.5, 3.5], [2, 3.5], [0, 2]]
    tags: [mire, area]
