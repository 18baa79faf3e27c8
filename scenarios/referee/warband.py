"""What a Realm of Chaos warband costs, and what its survivors are worth."""

from scenarios.model import Army, Spawn
from scenarios.model.scoring.mechanisms import WarbandSpec
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.initial_state import leader_question, spawn_of
from scenarios.referee.state import PieceState
from scenarios.text import key


class Warband(Mechanism[WarbandSpec]):
    def begin(self, battle: Battle) -> None:
        """Tag the spawn and the Champion for the counts, and total each warband's five costs."""
        for side in battle.sides:
            army = battle.layout.armies.get(side, Army())
            band = battle.band(side)
            spawn = set(map(key, spawn_of(side, army)))
            for fighter in (fighter for fighter in band if key(fighter.id) in spawn):
                battle.tag(fighter, "spawn")
            _find_champion(side, band, battle)
            costs = {"champion": 0, "retinue": 0, "spawn": 0}
            for fighter in band:
                costs[next(filter(fighter.is_a, costs), "retinue")] += cost_of(
                    self.spec, fighter, battle
                )
            costs["champion's rewards"] = army.champion_rewards * self.spec.champion_reward
            costs["retinue's rewards"] = army.follower_rewards * self.spec.follower_reward
            for name, cost in {**costs, "warband": sum(costs.values())}.items():
                battle.extras.setdefault(f"cost of {name}", {})[side] = cost


def _find_champion(side: str, band: list[PieceState], battle: Battle) -> None:
    if any(fighter.is_a("champion") for fighter in band):
        return
    able = [f for f in band if f.is_a("leader")] or [f for f in band if not f.is_a("spawn")]
    if len(able) > 1:
        name = battle.choose(leader_question("champion", side, able))
        able = [fighter for fighter in able if fighter.id == name]
    for fighter in able:
        battle.tag(fighter, "champion")


def cost_of(prices: WarbandSpec, thing: PieceState, battle: Battle) -> int:
    """What is left of it. Stated points stand for the whole unit."""
    fighter, side = thing.fighter, thing.side or ""
    if fighter and fighter.points is not None:
        return fighter.points * thing.models // max(fighter.models, 1)
    if thing.is_a("champion"):
        return prices.champion + prices.member * max(thing.models - 1, 0)
    if not thing.is_a("spawn"):
        return prices.member * thing.models
    listed = spawn_of(side, battle.layout.armies.get(side, Army()))
    own = next((spawn for name, spawn in listed.items() if key(name) == key(thing.id)), Spawn())
    gifts = own.attributes * prices.spawn_attribute + own.rewards * prices.spawn_reward
    return (prices.spawn + gifts) * thing.models
