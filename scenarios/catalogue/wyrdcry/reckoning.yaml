format: 1
name: Reckoning
game: wyrdcry
summary: >-
  A warband that is wavering at a round's end flees and loses; if both are, it is a draw. Each
  enemy Hero taken out earns 1 Favour. The battle lasts 4 rounds, and a fifth on a roll of 3 or
  more.
rounds: 4
