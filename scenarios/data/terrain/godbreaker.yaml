name: Inchwise wilds
per_table: 9
pieces:
  - name: Thicket
    count: 2
    shape: polygon
    outline: [[1.5, 0], [4.5, 0], [6, 2], [5, 4.5], [1.5, 4.5], [0, 2.5]]
    height: 3
    tags: [thicket, area]
  - name: Mire
    count: 2
    shape: polygon
    outline: [[1, 0], [5.5, 0], [7, 1.5], [5.5, 3.5], [2, 3.5], [0, 2]]
    tags: [mire, area]
  - {name: Rubble, count: 2, shape: cylinder, diameter: 4, sides: 8, height: 0.5, tags: [rubble, area]}
  - {name: Shrine ruin, count: 2, shape: ruin, width: 4.5, depth: 4, height: 3}
  - {name: Palisade, count: 2, shape: box, width: 5, depth: 0.5, height: 2, tags: [barricade]}
  - {name: Monolith, count: 2, shape: box, width: 2, depth: 2, height: 5, tags: [monolith, barricade]}
