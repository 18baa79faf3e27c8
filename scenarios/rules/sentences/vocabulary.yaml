# The words of grammar.lark's terminals. The longest match wins, and any other word is a NAME.
# A word has one entry, so a sentence cannot be read in a way that its words do not show.

# Limits. NO_NEARER and NO_FARTHER are negations, which matters to an "or" after them.
WITHIN: within
WHOLLY: wholly, fully, completely, entirely, totally
PARTLY: partly, partially, at least partly, at least partially, even partly, even partially, wholly or partly, wholly or partially
LESS_THAN: less than, fewer than, closer than, nearer than, under, any closer than, any nearer than
BEYOND: beyond
MORE_THAN: more than, greater than, further than, farther than, over, in excess of, further away than, farther away than, any further than, any farther than, any more than
AT_LEAST: at least, a minimum of, minimum of, a minimum distance of, at a minimum of, at a minimum distance of, a minimum, at the least, at minimum
AT_MOST: at most, up to, a maximum of, maximum of, a maximum distance of, at a maximum of, at a maximum distance of, at the most, at maximum, up to a maximum of
NO_NEARER: no closer than, no nearer than, no less than, no fewer than
NO_FARTHER: no further than, no farther than, no more than, no greater than, no further away than, no farther away than
NO_NEARER_TO: no closer to, no nearer to
NEARER_TO: closer to, nearer to, any closer to, any nearer to
NO_FARTHER_FROM: no further from, no farther from
FARTHER_FROM: further from, farther from
THAN: than
EXACTLY: exactly, precisely, directly
OR_MORE: or more, or further, or farther, or greater, or over
OR_LESS: or less, or fewer, or closer, or nearer, or under
NO_HIGHER: no higher than
NO_LOWER: no lower than
HIGHER: higher than
LOWER: lower than
A_HEIGHT: a height of, an elevation of
OUTSIDE: outside, outside of, out of
CLEAR_OF: clear of
BETWEEN: between
HALFWAY: halfway, half way, half-way, midway
AS_CLOSE: as close as possible to, as near as possible to
MOVE: its move, their move, its move range, their move range
AXIS: horizontally, vertically, measured horizontally, measured vertically
AWAY: away, distant
APART: apart
GAP: a gap of, a distance of, a space of, a spacing of, a clearance of
RADIUS: radius, range
SPACE: of space, of clear space, of open ground, of clear ground, of distance, of separation
UP: up
HIGH: high, tall, high up, in height
WIDE: wide, across
WIDEST: at its widest point, at its widest
ABOVE_OR_BELOW: above or below
ABOVE: above, higher up than, off
TOUCHING: touching, in contact with, in base contact with, in base-to-base contact with, in base to base contact with, against, up against, flush against, flush with, directly against, in direct contact with, abutting, adjacent to, directly adjacent to, immediately adjacent to
TOUCH: touch, touches, cross, crosses, crossing, straddle, straddles
OVERLAP: overlap, overlaps, overlapping, overlapping with, overlap with

# Joining.
AND: and, as well as, whilst, while
OR: or, or else, or alternatively, or otherwise
NOR: nor
BUT: but, though, although, yet, however
PROVIDED: provided, provided that, providing, providing that, so long as, as long as, ensuring, ensuring that, making sure, making sure that, taking care that, so that, such that, in such a way that, with the restriction that, with the proviso that, except that, save that, so, on condition that, on the condition that
EXCEPT: except, other than, except for, save, excluding, with the exception of
UNLESS: unless
THAT: which, where, whom
WITH: with, leaving, keeping, maintaining, staying, remaining at
THEN: then, next, finally, now, first of all, afterwards, lastly, instead, immediately, secretly, always, again, simply, note that, remember that, be sure to, in every case, automatically
ALSO: also, in addition, additionally
NOT: not, never, without, without being, at no point, nowhere, without it being, without them being
"NO": "no"
NEITHER: neither
NONE: none, nothing, nobody, no one, no-one
EITHER: either
BOTH: both
ONLY: only
NEVER: under no circumstances, in no case, in no circumstances, on no account, at no time

# Verbs.
MUST: must, must still, should, shall, will, has to, have to, needs to, need to, is to, are to, do, does, is required to, are required to, proceeds to, proceed to, ought to
MAY: may, can, is allowed to, are allowed to, is permitted to, are permitted to, is free to, are free to, may choose to, can choose to, gets to, get to
MAY_NOT: is not allowed to, are not allowed to, is not permitted to, are not permitted to, is forbidden to, are forbidden to, is forbidden from, are forbidden from, is prohibited from, are prohibited from, is never allowed to, are never allowed to, is unable to, are unable to, is barred from, are barred from
BE: be, is, are, being
PLACE: place, places, deploy, deploys, position, positions, sets up, puts, sets, drop, drops, scatter, scatters, arrange, arranges, lay, lays, hide, hides, distribute, distributes, sets down, puts down, keeps, redeploy, redeploys, erect, erects, start by placing, starts by placing, begin by placing, begins by placing, sets out, lay out, lays out, summon, summons, stashes, buries, bury, spreads, sets back up
SET_UP: set up, set-up, put, set, spread, put down, set out, set down, set back up, put back
PLACED: placed, deployed, positioned, located, situated, dropped, scattered, arranged, laid, laid out, hidden, planted, distributed, spaced, spread out, kept, sited, redeployed, erected, stationed, posted, perched, mounted, built, buried, anchored, arrayed, concealed, strewn, dotted, lined up, summoned, stood, stacked, spawned, spaced out, stashed, fielded, constructed, placed back
PLACING: placing, setting up, deploying, positioning, putting
WISH: wish, wishes, like, likes, see fit, sees fit, please, pleases
KEEP: keep
TAKE: take, takes
LEAVE: leave, leaves
LEFT: left, maintained
ENSURE: make sure that, make sure, ensure that, ensure, ensures that, take care that
CONTAIN: contain, contains, receive, receives, hold, holds, get, gets
SEPARATED: separated by
STAND: stand, stands, sit, sits, lie, lies, start, starts, begin, begins, go, goes, stay, stays, remain, remains, arrive, arrives, appear, appears, rests, end up, ends up, start the game, starts the game, begin the game, begins the game, start the battle, starts the battle, begin the battle, begins the battle, begin play, begins play, enter play, enters play, enter the game, enters the game, start play, starts play, take up position, takes up position, take up positions, emerge, emerges, fall, falls, land, lands
PICK: pick, picks, select, selects, choose, chooses, nominate, nominates
PICKING: picking, selecting, choosing, nominating
TO_BE: to be, to represent, as
ALTERNATE: alternate, alternate in, alternates, take turns, take turns in, take turns to, take it in turns, take it in turns to, take it in turn to, take alternate turns
IN_TURN: in turn, in turns, one at a time, one by one, alternately, alternating, taking turns, taking it in turns
STARTING: starting with, beginning with
UNTIL: until
HAVE: have, has, have been, has been
ROLL_OFF: roll off, roll-off
WINNER: winner, winner of a roll-off, winner of a roll off, winner of the roll-off, winner of the roll off, player who won the roll-off, player that won the roll-off, player who wins the roll-off, player that wins the roll-off, player who won the roll off, roll-off winner
LOSER: loser, loser of the roll-off, player who lost the roll-off, player that lost the roll-off, player who lost the roll off, roll-off loser
PRIORITY: player who won the priority roll, winner of the priority roll, player with priority, player with the initiative, player with initiative, player who has the initiative, player who has priority, player that has priority, player that won the priority roll, player who wins the priority roll, player who has initiative
THERE: there
WHEN: before, after, when, whenever, once, during, at the start of, at the beginning of, at the end of
IF: if

# Which ones.
THE: the
A: a, an, a single, some
ANY: any, any one
EACH: each, every, apiece
ALL: all
ONE: one, at least one, one or more, 1 or more, at least 1
OTHER: other, existing, previously placed, previously-placed, already placed, already-placed
ANOTHER: another
EACH_OTHER: each other, one another
OTHERS: others, rest, remainder
MORE: more, additional, further, extra, remaining, subsequent, new
FIRST: first, second, third, fourth, fifth, sixth, last, final
TOTAL: a total of
DIFFERENT: different, separate
SAME: the same
NEAREST: nearest, closest
THIS: this, these, those, such
THAT_ONE: that
IT: it, they, them, he, she, you, him
YOUR: your, their, his, her, its, his or her, friendly, own, respective, allied, controlling player's, owning player's, placing player's
ENEMY: enemy, enemies, opponent, opponents, opposing, hostile, other player's, rival
PLAYER: player, players, you and your opponent, commander, arbitrator, umpire, owner, controller, owning player, controlling player, active player
ROLE: attacker, attackers, defender, defenders, attacking player, defending player
NEUTRAL: neutral, side
PART: part, parts, portion
WHOLE: whole, entire, the whole of, every part of, all parts of
BASE: base, bases
ITSELF: himself, herself, itself, themselves

# Places.
IN: in, inside, inside of, into
"ON": on, upon, onto
ON_TOP: on top of, atop, on the top of, on the roof of
ALONG: along, astride, straddling
AROUND: around, about, throughout
AT: at, centred on, centered on
FROM: from, in from, back from, out from, inward from, inwards from
TO: to
OF: of
ANYWHERE: anywhere, somewhere, anywhere else, wherever they like, wherever they wish, wherever they choose, wherever you like, wherever you wish, wherever he likes, wherever he wishes, anywhere they like, anywhere they wish, anywhere you like, anywhere you wish, anywhere they choose, at any point, at a point, in any position, in a position, at any location, in any location, in a location
CHOICE: of their choice, of your choice, of his choice, of her choice, of their choosing, of your choosing, of his choosing, of his or her choice
TABLE: table, battlefield, board, tabletop, play area, playing area, gaming table, game board, field of battle, playing surface, gaming area, battleground, field, map, game table, gaming board
CENTRE: centre, center, centres, centers, middle, centre point, center point, centrepoint, centerpoint, centre-point, midpoint, exact centre, exact center, very centre, very center, dead centre, dead center, exact middle, very middle
CENTRE_LINE: centre line, center line, centreline, centerline, centre-line, center-line, centre lines, center lines, centrelines, centerlines, middle line, midline, halfway line
EDGE: edge, edges, rim, lip
HOME: starting, home, deployment, chosen, designated, assigned, allotted
LONG: long, longer, longest, short, shorter, shortest
RUNNING: east-west, west-east, north-south
COMPASS: north, south, east, west, northern, southern, eastern, western, north-west, north-east, south-west, south-east, northwest, northeast, southwest, southeast, north west, north east, south west, south east, north-western, north-eastern, south-western, south-eastern, northwestern, northeastern, southwestern, southeastern
CORNER: corner, corners
QUARTER: quarter, quarters, quadrant, quadrants
HALF: half, halves
ZONE: deployment zone, deployment zones, deployment area, deployment areas, starting zone, starting area, starting areas, starting zones, deployment territory
TERRITORY: territory, territories
NO_MANS_LAND: no man's land, no-man's-land, no-man's land, no mans land
FLOOR: floor, ground, ground level, floor level, table level, table surface, ground floor, surface of the table, tabletop level, ground surface, surface of the board, surface of the battlefield, board surface, battlefield's surface, table's surface, battlefield surface
PLATFORM: platform, platforms, raised platform, raised platforms, elevated platform, elevated platforms, upper level, upper levels, raised level, elevated position, elevated surface

# Things.
NAME: place of power, places of power
MARKER: marker, markers, token, tokens, counter, counters
MODEL: model, models, fighter, fighters, figure, figures, miniature, miniatures, unit, units
TERRAIN: terrain, terrain feature, terrain features, terrain piece, terrain pieces, piece of terrain, pieces of terrain, scenery, piece of scenery, pieces of scenery, scenery piece, scenery pieces
GROUP: warband, warbands, army, armies, force, forces, gang, gangs, crew, crews

# These bear on where a thing goes and have no rule, so they are never taken for part of a name.
UNREAD: same, near, nearby, beside, behind, below, beneath, underneath, adjacent, opposite, close, closer, far, farther, next to, alongside, among, amongst, amid, facing, towards, toward, visible, sight, cover, approximately, roughly, equidistant, diagonal, parallel, together, centred, centered, most, least, less, few, fewer, avoid, forbidden, illegal, remove, removed, need, who, whose, per, else, clear, highest, tallest, lowest, largest, biggest, smallest, furthest, farthest
BY: by
FOR: for
