"""What a Realm of Chaos warband costs, and what its survivors are worth."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from scenarios.files.forms import Count
from scenarios.pieces import Fighter
from scenarios.referee.events import Army, Spawn
from scenarios.referee.mechanism import Mechanism
from scenarios.referee.things import Thing
from scenarios.wording import key

if TYPE_CHECKING:
    from scenarios.layout import Layout
    from scenarios.referee.battle import Battle


class Warband(Mechanism):
    """The price of each part."""

    champion: Count
    member: Count
    champion_reward: Count
    follower_reward: Count
    spawn: Count
    spawn_attribute: Count
    spawn_reward: Count

    def unlisted(self, layout: "Layout") -> Iterator[Fighter]:
        """The fighters that an army describes and the layout does not list."""
        listed = {key(fighter.id) for fighter in layout.fighters}
        for side, army in layout.armies.items():
            if army.retinue is not None and all(f.side != side for f in layout.fighters):
                yield Fighter(f"{side}-champion", side, tags=("champion",))
                if army.retinue:
                    yield Fighter(f"{side}-retinue", side, models=army.retinue)
            for name in _spawn_of(side, army):
                if key(name) not in listed:
                    yield Fighter(name, side, tags=("spawn",))

    def begin(self, battle: "Battle") -> None:
        """Tag the spawn and the Champion for the counts, and total each warband's five costs."""
        for side in battle.sides:
            army = battle.layout.armies.get(side, Army())
            band = [fighter for fighter in battle.called("fighter") if fighter.side == side]
            spawn = set(map(key, _spawn_of(side, army)))
            has_champion = any(fighter.is_a("champion") for fighter in band)
            costs = {"champion": 0, "retinue": 0, "spawn": 0}
            for fighter in band:
                fighter.tags += ("spawn",) * (key(fighter.id) in spawn)
                fighter.tags += ("champion",) * (fighter.is_a("leader") and not has_champion)
                costs[next(filter(fighter.is_a, costs), "retinue")] += self.cost(fighter, battle)
            costs["champion's rewards"] = army.champion_rewards * self.champion_reward
            costs["retinue's rewards"] = army.follower_rewards * self.follower_reward
            for name, cost in {**costs, "warband": sum(costs.values())}.items():
                battle.extras.setdefault(f"cost of {name}", {})[side] = cost

    def cost(self, thing: Thing, battle: "Battle") -> int:
        """What is left of it. Stated points stand for the whole unit."""
        fighter, side = thing.fighter, thing.side or ""
        if fighter and fighter.points is not None:
            return fighter.points * thing.models // max(fighter.models, 1)
        if thing.is_a("champion"):
            return self.champion + self.member * max(thing.models - 1, 0)
        if not thing.is_a("spawn"):
            return self.member * thing.models
        listed = _spawn_of(side, battle.layout.armies.get(side, Army()))
        own = next((spawn for name, spawn in listed.items() if key(name) == key(thing.id)), Spawn())
        gifts = own.attributes * self.spawn_attribute + own.rewards * self.spawn_reward
        return (self.spawn + gifts) * thing.models


def _spawn_of(side: str, army: Army) -> dict[str, Spawn]:
    return {spawn.id or f"{side}-spawn-{n}": spawn for n, spawn in enumerate(army.spawn, 1)}
