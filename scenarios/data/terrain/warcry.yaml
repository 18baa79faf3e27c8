name: Inchwise ruins
per_table: 9
pieces:
  - name: Chapel ruin
    count: 2
    shape: ruin
    width: 5.5
    depth: 4
    height: 5
    doorways: 1
    platforms: [{height: 3, width: 3, depth: 4}]
  - name: Manor ruin
    count: 2
    shape: ruin
    width: 5
    depth: 4
    height: 6
    platforms: [{height: 3, width: 5, depth: 2.5}, {height: 6, width: 2.5, depth: 2.5}]
  - name: Corner ruin
    count: 4
    shape: ruin
    width: 4
    depth: 3.5
    height: 4
    platforms: [{height: 3, width: 2.5, depth: 2.5}]
  - name: Gatehouse ruin
    count: 2
    shape: ruin
    width: 5.5
    depth: 2.5
    height: 3
    doorways: 1
    platforms: [3]
  - {name: Broken corner, count: 2, shape: ruin, width: 3, depth: 2.5, height: 2}
  - {name: Watchtower, count: 2, shape: box, width: 2.5, depth: 2.5, platforms: [6], tags: [tower]}
  - {name: Round tower, count: 2, shape: cylinder, diameter: 3, sides: 8, platforms: [4], tags: [tower]}
  - {name: Dais, count: 2, shape: box, width: 3, depth: 2, platforms: [2], tags: [dais]}
  - {name: High wall, count: 2, shape: box, width: 4, depth: 0.5, height: 2.5, tags: [wall]}
  - {name: Low wall, count: 2, shape: box, width: 3, depth: 0.5, height: 1.25, tags: [wall]}
  - {name: Statue, count: 2, shape: box, width: 1.5, depth: 1.5, height: 4, tags: [statue]}
