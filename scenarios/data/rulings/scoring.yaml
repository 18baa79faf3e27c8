both-at-once:
  text: If both players meet a sudden win at one moment and no order is given, it is a draw. To give an order, list the take-downs as events.
half-or-more:
  text: Half or more of a warband, reserves included, is reached as soon as twice the count is its size or more, so 4 of 7 and 4 of 8.
unplaced-drop:
  text: A token that is dropped with no position given lies where its carrier stood. It can be picked up from anywhere that some legal drop would allow, unless enemies near that spot deny the control that Wyrdcry asks for. A count that turns on its exact spot asks for it. Whether the fighter can see a spot is the players' word.
sight-is-yours:
  text: Whether one fighter can see another is the players' word; no pick or placement is refused for it.
optional-escape:
  text: A fighter that "can" leave the table stays on it unless an escape event says that it left.
glimmer-six:
  text: A roll of 6 brings D3 tokens in any round, though it is higher than the round's number.
activations:
  text: A fighter's activation ends with its activate event, or else with the last thing that it does in the round, such as a move or an attack. One that no event mentions activates where it stands, before the round's events; if both sides have such a fighter on one feature, it does not change hands.
gorewyrm-numbers:
  text: The objectives are numbered 1 to 3 in the order that the layout lists them.
picks-last:
  text: The text gives no end to being hunted or taunting, so a fighter stays so for the rest of the battle, and each round's pick adds one more.
hunted-at-the-edge:
  text: A hunted fighter that is taken down for standing near the edge scores in that round. The greatest Wounds is that of the whole enemy warband, fallen fighters included.
the-scout:
  text: The scout does not count as a fighter near itself. If it is taken down nobody is near it, so the defender wins.
spoils:
  text: Every token that no defender carries scores for the attacker, whether it lies on the table or an attacker has it.
tunnel-on-the-route:
  text: A tunnel is on the edge that is nearest to it, and is measured from its centre.
rotation:
  text: A Place of Power moves to the next objective round the centre that is still in play, passing over any that have been removed.
power-scores-once:
  text: Holding a Place of Power is worth 1 point a round, even for both; so is the fall of enemies near one, however many.
siphoning:
  text: Engaged is within 1" of an enemy. The bone tally is reported and scores nothing.
control-lapses:
  games: [wyrdcry]
  text: Control does not persist. It is worked out afresh whenever it matters.
wavering:
  text: A warband wavers when it has lost more than half its fighters, so 4 of 7. With the house rule late_wavering it takes 5 of 7.
left-on-the-battlefield:
  text: A token that a defender still carries at the end is on the battlefield, and so rewards the attacker.
search-bonus:
  text: A ruin adds 1 to later searches once its own third search has been rolled.
occupied-buildings:
  text: A Hero counts as two for a marker, and as one for a building. The reward is rolled for each selected feature that is tagged ruin.
realm-control:
  text: Control takes at least one of your own, and three for each enemy; every listed unit or character counts as one. A unit is in the zone that holds its centre, or on a line in the one to the east or south.
charge-range:
  text: Charge range is twice a unit's Move, from the unit to the nearest part of the bridge.
realm-baggage:
  text: Players report looting and capture. Looting ends when the looter leaves play. Captured baggage is not also being looted. Baggage is occupied while an enemy touches it, and scores as intact only if it is on the table or declared.
realm-survivors:
  text: Survivors are worth their own cost, or a unit's stated points. The Champion's and the Retinue's Rewards count towards the warband's cost, and not towards the score.
ten-per-cent:
  text: Victory takes a total that is higher than the other side's and at least 1.1 times it.
realm-ending:
  text: The text sets no length, so the battle ends with the last round that is listed, once that is finished.
last-circle:
  text: When only one of several circles has not lost, it wins at once. Circles that tie for the highest total draw.
claiming-tokens:
  text: A model claims a token from within 0U of it, and may carry any number.
later-word:
  text: When reports cannot all be true, as with six carriers for five tokens, the later one stands and the earlier count is cut back to fit. Of two such counts in one round, the second is refused.
looting-again:
  text: A fighter that has treasure may loot again. It uses up the objective as usual, and drops the new token at once.
any-drop:
  text: Any drop of treasure counts, including one by a fighter that is taken down or cannot carry it.
toughest-is-named:
  text: At each objective, each side is taken to name its fighter with the greatest Wounds characteristic.
kept-is-flat:
  text: An objective earns a flat 1 more when its holder also held it as the last round ended. That does not grow from round to round.
level-still-adds:
  text: With level scores an objective is still added, by either player.
level-gets-no-gift:
  text: With level scores nobody is behind, so no treasure is given.
tie-is-a-draw:
  text: The card says nothing of equal scores, so they are a draw.
below-zero:
  text: A score may go below 0.
every-action-is-reported:
  text: Only a reported action scores, so report each in order, or declare each side's total.
leader-first:
  text: If the attacker's leader is down the defender wins, however many defenders have fallen.
closing-an-edge:
  text: An edge may be closed at any time in its round.
no-end-after-round-1:
  text: The battle cannot end early until round 2 ends, once the defender has removed any objectives.
whole-warband-listed:
  text: The layout is taken to list the defender's whole warband, so those left out are picked. If it lists only those that take part, declare how many defenders are left.
# With no text, a name is no ruling of ours, and a user's scenario that has it still opens.
glimmers-ending: {}
comet-quarters: {}
