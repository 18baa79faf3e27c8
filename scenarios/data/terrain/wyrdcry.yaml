name: Inchwise ruined town
per_table: 17
pieces:
  - name: Guildhall ruin
    count: 2
    shape: ruin
    width: 7
    depth: 5.5
    height: 6
    doorways: 2
    platforms: [{height: 3, width: 4, depth: 5.5}, {height: 6, width: 4, depth: 3}]
  - name: Tavern ruin
    count: 4
    shape: ruin
    width: 6
    depth: 4.5
    height: 5
    doorways: 1
    platforms: [{height: 3, width: 3, depth: 4.5}]
  - name: Townhouse ruin
    count: 4
    shape: ruin
    width: 5
    depth: 4.5
    height: 6
    platforms: [{height: 3, width: 5, depth: 2.5}, {height: 6, width: 2.5, depth: 2.5}]
  - name: Cottage ruin
    count: 6
    shape: ruin
    width: 4.5
    depth: 4
    height: 4
    platforms: [{height: 3, width: 2.5, depth: 2.5}]
  - {name: Bell tower, count: 2, shape: box, width: 3, depth: 3, platforms: [6], tags: [tower]}
  - {name: Round tower, count: 2, shape: cylinder, diameter: 3.5, sides: 8, platforms: [4], tags: [tower]}
  - {name: Scaffold, count: 2, shape: box, width: 4, depth: 2.5, platforms: [2], tags: [dais]}
  - {name: Yard wall, count: 2, shape: box, width: 4, depth: 0.5, height: 1.5, tags: [wall]}
  - {name: Statue, count: 2, shape: box, width: 1.5, depth: 1.5, height: 4, tags: [statue]}
