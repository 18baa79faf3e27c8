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
