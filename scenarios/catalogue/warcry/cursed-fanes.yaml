format: 1
name: Cursed Fanes
game: warcry
matched: true
summary: >-
  A side claims a feature when one of its fighters, Beasts aside, ends an activation on the
  highest platform, or when its attack takes down a fighter standing there. The latest claim
  stands. More features after round 4 wins.
rounds: 4
setup:
  - needs: platform
scoring:
  consecration: {never: beast}
  control:
    - {of: terrain, is: climbable, persists: true}
  points: consecrated features
  counts:
    consecrated features: {of: terrain, is: held}
  wins:
    - {most: consecrated features}
rulings: [missing-terrain, activations]
