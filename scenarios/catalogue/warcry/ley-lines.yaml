format: 1
name: Ley Lines
game: warcry
matched: true
summary: >-
  Only the central objective starts awake; each round the side without the initiative may wake one
  more. Every awake objective held at a round's end is worth 1 point. The higher total after round
  4 wins.
rounds: 4
setup:
  - place: objective
    by: defender
    rules:
      - within 1" horizontally of the centre
  - place: objective
    count: 4
    by: defender
    rules:
      - within 1" horizontally of the centre of a different quarter
guides:
  - {label: Quarters, lines: quarters}
scoring:
  picks:
    - name: awakened
      of: objectives
      not: awakened
      already: central
      when: round start
      by: player without the initiative
      optional: true
  counts:
    awakened objectives held: {of: objectives, is: [held, awakened]}
  awards:
    - {each: awakened objectives held}
  wins:
    - {most: victory points}
rulings: [objective-sphere]
