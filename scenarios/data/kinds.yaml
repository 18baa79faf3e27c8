# The kinds of marker that every scenario knows. A scenario may place others.
markers: [treasure, objective, wyrdstone, tunnel, shard, hoard]
# Called "a treasure token" where a step places one.
tokens: [treasure, wyrdstone]
# Each belongs to the player that it is placed for.
owned: [shard]
# Numbered by their whole name, since their first letter is another kind's.
long_ids: [hunter, horror, tunnel]
