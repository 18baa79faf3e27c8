format: 1
name: Forced March
game: warcry
pack: Scales of Talaxis
matched: true
summary: >-
  In rounds 1, 2 and 3, the side with the initiative closes a table edge, which leaves one as the
  exit for round 4. Any fighter may then escape by ending a move within 1" of the exit and more
  than 3" from all enemies; it does not count as down. The side whose escaped fighters are worth
  more points wins; equal values draw.
rounds: 4
scoring:
  picks:
    - name: closed
      of: edges
      not: closed
      when: any time
      rounds: [1, 2, 3]
      by: player with the initiative
  escapes:
    - from_round: 4
      rules:
        - within 1" of any edge but the closed
        - more than 3" from all enemy fighters
  points: points escaped
  counts:
    points escaped: {of: fighters, is: [own, escaped], sum: points}
  wins:
    - {most: points escaped}
rulings: [closing-an-edge, optional-escape]
