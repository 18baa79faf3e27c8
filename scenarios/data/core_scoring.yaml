# What each game's core rules say about scoring, in the vocabulary of a scenario file.
warcry:
  reserves_by: 3
  control:
    - {of: objectives, fighters: within 3" of it, persists: true}
  carrying: &treasure
    of: treasure
    limit: 1
    never: [beast, monster]
    pick_up: within 1" of it
    drop: within 1" horizontally of it
    drops_no_higher: true
    no_touching: true
warcry 1:
  carrying:
    <<: *treasure
    never: [monster]
  counts:
    fighters left: {of: fighters, is: own}
  tie_break: {rounds: 1, until_no: fighters left}
wyrdcry:
  reserves_by: 3
  tags: [thrall]
  control:
    - {of: markers, fighters: within 1" of it, weights: {hero: 2}}
  carrying:
    of: [wyrdstone, treasure]
    never: [beast, thrall]
    pick_up: within 1" of it
    drop: within 1" of it
    needs_control: true
  extra_round: {needs_roll: 3}
realm-of-chaos:
  tags: [champion, spawn]
godbreaker:
  tags: [follower]
  control:
    - of: markers
      not: [treasure, trophy]
      fighters: within 0U of it
      against: follower
  carrying:
    of: [treasure, trophy]
    pick_up: within 0U of it
    drop: within 0U of it
