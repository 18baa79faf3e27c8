format: 1
name: Higher Ground
game: warcry
matched: true
summary: >-
  Each round, every fighter standing on a platform 2" or higher earns its side 1 point. The higher
  total after round 4 wins.
rounds: 4
setup:
  - needs: platform
    rules:
      - at least 2" high
scoring:
  counts:
    fighters on high ground: {of: fighters, is: own, rules: on a platform at least 2" high}
  awards:
    - {each: fighters on high ground}
  wins:
    - {most: victory points}
rulings: [missing-terrain]
