# A terrain collection: each piece as measured with a ruler, and how many you own.
format: 1
name: My shelf
pieces:
  - name: Big ruin
    count: 2
    shape: ruin
    width: 6
    depth: 4
    height: 5
    doorways: 1
    platforms: [{height: 3, width: 3, depth: 4}]
  - {name: Small ruin, count: 2, shape: ruin, width: 3.5, depth: 3, height: 2.5}
  - {name: Silo, count: 2, shape: cylinder, diameter: 65mm, platforms: [4], tags: [tower]}
  - {name: Fence, count: 2, shape: box, width: 4, depth: 0.5, height: 1.25}
  - {name: Crag, count: 2, shape: polygon, outline: [[0, 0], [2.5, 0], [1, 2]], height: 2}
