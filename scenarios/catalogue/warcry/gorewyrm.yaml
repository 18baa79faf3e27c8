format: 1
name: Gorewyrm
game: warcry
matched: true
summary: >-
  The gorewyrm (Toughness 3) surfaces at the objective shown by a D3, at each round's start and
  after each attack on it, and deals D6 damage to every fighter within 3". The side that has
  damaged it more after round 4 wins.
rounds: 4
setup:
  - place: objective
    count: 3
    rules:
      - on the floor
      - >-
        as close as possible to a different one of the centre
        or halfway between the centre and a short edge
scoring:
  triggers:
    - name: gorewyrm
      at: {of: objectives}
      at_random: true
      then:
        - {mark: gorewyrm, only: true}
        - {say: the gorewyrm surfaces; roll its damage for, rules: within 3" of it}
  points: damage to the gorewyrm
  counts:
    damage to the gorewyrm: {of: fighters, is: [own, listed], sum: damage, to: gorewyrm}
  wins:
    - {most: damage to the gorewyrm}
rulings: [tape-mark, blocked-marker, blocked-in-any-order, gorewyrm-numbers]
