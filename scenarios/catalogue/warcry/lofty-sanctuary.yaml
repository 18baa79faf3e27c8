format: 1
name: Lofty Sanctuary
game: warcry
matched: true
summary: >-
  A side holds a platform 2" or higher when it alone has fighters on it. Each round, 1 point goes
  to the side that holds more. The higher total after round 4 wins.
rounds: 4
setup:
  - needs: platform
    rules:
      - at least 2" high
scoring:
  control:
    - {of: platforms, rules: at least 2" high, fighters: on it, alone: true}
  counts:
    platforms held: {of: platforms, is: held}
  awards:
    - {most: platforms held}
  wins:
    - {most: victory points}
rulings: [missing-terrain]
