# Each built-in game's id, with the files of its editions in games/. The latest comes last.
games:
  warcry: [warcry-first-edition, warcry]
  wyrdcry: [wyrdcry]
  realm-of-chaos: [realm-of-chaos]
  godbreaker: [godbreaker]
# The game of a file that names none.
default: warcry
