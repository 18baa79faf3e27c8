# Ways to win that the page offers for a pasted scenario, whose own scoring is not read.
own-points:
  label: We count our own points each round
  summary: Each side says what it scored in each round. The higher total wins.
  scoring:
    counts:
      points scored: {this_round: true}
    awards:
      - {each: points scored}
    wins:
      - {most: victory points}
held-each-round:
  label: 1 point for each marker held, each round
  summary: Each marker that is held as a round ends is worth 1 point. The higher total wins.
  scoring:
    control:
      - {of: markers}
    counts:
      markers held: {of: markers, is: held}
    awards:
      - {each: markers held}
    wins:
      - {most: victory points}
held-at-the-end:
  label: Most markers held at the end
  summary: The side that holds more markers after the last round wins.
  scoring:
    control:
      - {of: markers}
    points: markers held
    counts:
      markers held: {of: markers, is: held}
    wins:
      - {most: markers held}
