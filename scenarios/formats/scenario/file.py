"""Reading the scenario file."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from scenarios.board import (
    DEFAULT_GAME,
    MARKER_KINDS,
    OWNED_KINDS,
    SWITCHES,
    Game,
    all_rulings,
)
from scenarios.formats.deployment import find_unfitted
from scenarios.formats.game import (
    check_scoring,
    game_if_none_is_named,
    game_named,
    with_game_inline,
)
from scenarios.formats.scenario.form import STEP_KEYS, ScenarioForm, SoloForm, StepForm
from scenarios.formats.wrong_file_kind import require_kind
from scenarios.model import ROLES, Guide, Scenario, deployment_as_data, steps
from scenarios.rules import KNOWN_WORDS, TERRAIN_TAGS, Rules, joined, singulars
from scenarios.schema.document import Document, plain_data
from scenarios.schema.forms import Form
from scenarios.schema.limits import MOST_PLAYERS, MOST_TURNS, over
from scenarios.schema.reader import Reader
from scenarios.text import (
    Fault,
    InputError,
    KeyPath,
    bare_key,
    did_you_mean,
    key,
    listing,
    misspelling,
)

_UNKNOWN_MAP = "unknown"


def read_scenario(
    document: Document,
    catalogue_id: str | None = None,
    folder: Path | None = None,
    given_game: Game | None = None,
) -> Scenario:
    """A scenario from its data. With no ``folder``, it may name no other file."""
    if not document.within:
        require_kind(document, "scenario")
    reader, source = Reader(document), None
    if not catalogue_id:  # steps may nest, and JSON's own reader does not hold them to the limits
        try:
            source = json.dumps(plain_data(document.data))
        except InputError as error:
            raise InputError(document.fault((), str(error))) from None
    form = reader.usable_part(ScenarioForm)
    entry = game_if_none_is_named(given_game) if form.game is None else form.game
    own_game = reader.attempt(("game",), game_named, entry, folder, document, form.edition)
    game = own_game or DEFAULT_GAME
    setup = _steps(form.setup, ("setup",), reader, _kinds_placed(form))
    picks = Counter(step.name for step in steps.every_step(setup) if isinstance(step, steps.Pick))
    for name in (name for name, count in picks.items() if count > 1):
        reader.fault(("setup",), f"two picks are called '{name}'; give each its own name")
    if not catalogue_id:  # the tests do this for the catalogue, which keeps `check` quick
        _check_the_rest(form, reader)
    reader.attempt(("setup",), require_few_enough_turns, setup)
    table, deployment = form.table.table() if form.table else None, None
    map_unknown = isinstance(form.deployment, str) and key(form.deployment) == _UNKNOWN_MAP
    draws_map = form.deployment is None or map_unknown
    if own_game and not draws_map and not reader.usable.lost(("table",)):
        named = form.deployment, game, folder, table, document
        deployment = reader.attempt(("deployment",), find_unfitted, *named)
    reader.finish()
    source = source and with_game_inline(source, game)
    if source and deployment and isinstance(form.deployment, str):
        source = _with_map_inline(source, deployment_as_data(deployment))
    return Scenario(
        form.name,
        game,
        setup,
        catalogue_id,
        form.summary,
        form.matched,
        form.rounds,
        tuple(Guide(g.label, g.lines, joined(g.area), joined(g.spot)) for g in form.guides),
        form.rulings,
        form.scoring,
        source=source,
        loose_names=tuple(_loose_names(form, setup, reader)),
        pack=form.pack,
        own_table=table,
        deployment=deployment,
        draws_map=draws_map,
        map_unknown=map_unknown,
        warnings=() if catalogue_id else tuple(_warnings(form, game, document)),
        loose_words=() if catalogue_id else tuple(_loose_words(form, game, setup, document)),
    )


def _with_map_inline(source: str, deployment: object) -> str:
    """A saved layout carries the scenario, and must not need the map's file."""
    data = json.loads(source)
    return json.dumps({n: deployment if bare_key(n) == "deployment" else data[n] for n in data})


def require_few_enough_turns(setup: tuple[steps.Step, ...]) -> None:
    if _most_turns(setup) > MOST_TURNS:
        raise over(MOST_TURNS, f"placements and picks in a setup, counting {MOST_PLAYERS} players")


def _check_the_rest(form: ScenarioForm, reader: Reader) -> None:
    if form.scoring:
        check_scoring(form.scoring.source, reader)
    for index, guide in enumerate(form.guides):
        if sum(map(bool, (guide.lines, guide.area, guide.spot))) != 1:
            reader.fault(("guides", index), "a guide has one of lines, area and spot")
    for index, name in enumerate(form.rulings):
        if " " not in name and (meant := misspelling(name, set(all_rulings()))):
            reader.fault(("rulings", index), _no_such("ruling", name, meant))


def _warnings(form: ScenarioForm, game: Game, document: Document) -> Iterator[Fault]:
    """A key that can have no effect is no error, since files that have one must still open."""
    placed = _kinds_placed(form)
    known = {*placed, *KNOWN_WORDS, *game.group_words, "split", "option"}
    for path, step in _step_forms(form, ()):
        if step.pick and (what := _picked(step, placed)[0]) not in known:
            why = f"no step places '{what}', so only a fighter with that tag can be picked"
            yield document.fault(
                (*path, "pick"), f"{why}; for terrain, write 'pick: terrain' and a tag"
            )
        if step.prefer and _places_terrain(step):
            yield document.fault((*path, "prefer"), "terrain goes on no other feature")
    if form.scoring:
        from scenarios.model.scoring.combining import combined_scoring, read_spec
        from scenarios.model.scoring.idle_keys import idle_keys

        whole = combined_scoring(game.core_scoring, form.scoring.source)
        for path, why in idle_keys(read_spec(form.scoring.source), whole, form.rounds):
            yield document.fault(("scoring", *path), why)


def _loose_words(
    form: ScenarioForm, game: Game, setup: tuple[steps.Step, ...], document: Document
) -> Iterator[tuple[tuple[str, ...], Fault]]:
    if form.scoring:
        from scenarios.model.scoring.combining import combined_scoring, read_spec
        from scenarios.model.scoring.loose_words import loose_words

        whole = combined_scoring(game.core_scoring, form.scoring.source)
        given = {*KNOWN_WORDS, *game.group_words, *names_given_by(setup)}
        owned = not OWNED_KINDS.isdisjoint(names_given_by(setup))
        for words, path, why in loose_words(read_spec(form.scoring.source), whole, given, owned):
            yield words, document.fault(("scoring", *path), why)


def _no_such(thing: str, name: str, meant: str) -> str:
    return f"there is no {thing} '{name}'. Did you mean '{meant}'?"


def _most_turns(setup: tuple[steps.Step, ...]) -> int:
    total = 0
    for step in setup:
        if isinstance(step, steps.EachPlayer):
            total += MOST_PLAYERS * max(_most_turns(step.steps), 1)
        elif isinstance(step, steps.Roll):
            total += step.solo_rolls + step.solo_keeps * max(map(_most_turns, step.results))
        elif isinstance(step, steps.Placement) and step.each_player:
            total += MOST_PLAYERS * step.count
        else:
            total += step.count if isinstance(step, steps.Placement | steps.Pick) else 1
    return total


def _steps(
    forms: tuple[StepForm, ...], path: KeyPath, reader: Reader, placed: set[str]
) -> tuple[steps.Step, ...]:
    """``placed`` is every kind that the whole setup places."""
    read = []
    for index, form in enumerate(forms):
        with reader.faults_at((*path, index)):
            read.append(_step(form, (*path, index), reader, placed))
    return tuple(read)


def _step(form: StepForm, path: KeyPath, reader: Reader, placed: set[str]) -> steps.Step:
    kinds = [kind for kind in STEP_KEYS if kind in form.model_fields_set]
    if len(kinds) != 1:
        raise InputError(f"a step has exactly one of {listing(STEP_KEYS, 'or')}")
    for name in sorted(form.model_fields_set - {kinds[0], *STEP_KEYS[kinds[0]].split()}):
        reader.fault((*path, name), f"'{name}' does not go with '{kinds[0]}'")
    rules = joined(form.rules)
    by = tuple(key(who) if key(who) in ROLES else who for who in form.by)
    for who in by:
        if meant := misspelling(key(who), ROLES):
            reader.fault((*path, "by"), _no_such("role", who, meant))
    house_rules = tuple((n.replace("-", "_"), joined(r)) for n, r in form.house_rules.items())
    for name in (name for name, _ in house_rules if name not in SWITCHES):
        reader.fault((*path, "house_rules"), f"'{name}' is not one of {listing(SWITCHES, 'or')}")
    if form.place:
        if not form.fighter and (meant := misspelling(marker_kind(form.place), MARKER_KINDS)):
            reader.fault((*path, "place"), _no_such("kind of marker", form.place, meant))
        model = steps.PlacedFighter(**dict(form.fighter)) if form.fighter else None
        otherwise = None if form.otherwise is None else joined(form.otherwise)
        count, at_least = _counts(form)
        is_terrain = _places_terrain(form)
        if form.tag and not is_terrain:
            reader.fault((*path, "tag"), "'tag' goes with 'place: terrain' or with a pick")
        placement = partial(steps.PlaceTerrain, tag=form.tag) if is_terrain else steps.Place
        return placement(
            marker_kind(form.place),
            count,
            by,
            rules,
            otherwise,
            house_rules,
            at_least,
            form.suggest,
            model,
            form.each_player,
            form.at_most,
            form.prefer,
        )
    if form.pick:
        what, tag = _picked(form, placed)
        for name in ("best", "prefer") if what not in ("terrain", "platform") else ():
            if getattr(form, name):
                reader.fault((*path, name), f"'{name}' goes with a pick of terrain or a platform")
        if (what == "option") != bool(form.options):
            raise InputError("'pick: option' and 'options' go together")
        name = form.name or form.tag or (marker_kind(form.pick) if tag else what)
        return steps.Pick(
            what,
            name,
            form.count,
            by,
            rules,
            house_rules,
            tag,
            form.options,
            form.different,
            form.best,
            form.prefer,
        )
    if form.needs:
        return steps.Needs(singulars(form.needs)[-1], form.count, rules)
    if form.roll:
        faces = range(1, len(form.results) + 1)
        if not faces or set(form.results) != set(faces):
            raise InputError("'results' needs an entry for every face of the die, from 1 up")
        results = tuple(
            _steps(form.results[f], (*path, "results", str(f)), reader, placed) for f in faces
        )
        solo = form.solo or SoloForm()
        return steps.Roll(form.roll, results, solo.rolls, min(solo.keep, solo.rolls))
    if form.baggage:
        return steps.Baggage(**form.baggage.model_dump())
    return steps.EachPlayer(
        _steps(form.for_each_player or (), (*path, "for_each_player"), reader, placed)
    )


def _kinds_placed(form: ScenarioForm) -> set[str]:
    return {marker_kind(step.place) for _, step in _step_forms(form, ()) if step.place}


def _picked(form: StepForm, placed: set[str]) -> tuple[str, str | None]:
    """What a pick is of, and the tag that it must have. ``pick: ruin`` is of terrain."""
    word = marker_kind(form.pick or "")
    for noun in singulars(word):
        if noun in ("terrain", "platform"):
            return noun, form.tag
        if noun in TERRAIN_TAGS and word not in placed and not form.tag:
            return "terrain", noun
    return word, form.tag


def _places_terrain(form: StepForm) -> bool:
    return "terrain" in singulars(form.place or "") and not form.fighter


def _counts(form: StepForm) -> tuple[int, int | None]:
    """How many ``generate`` places, and the fewest that are legal if the number may vary."""
    least = form.at_least or 0
    if form.at_most is None:
        return max(form.count, least), form.at_least
    count = max(form.count, least) if "count" in form.model_fields_set else form.at_most
    if max(count, least) > form.at_most:
        raise InputError(f"'count' and 'at_least' cannot be above 'at_most' ({form.at_most})")
    return count, least


@lru_cache(maxsize=256)
def marker_kind(word: str) -> str:
    """``objectives`` and ``treasure token`` are the catalogue's kinds; other words stand."""
    return next((kind for kind in singulars(word) if kind in (*MARKER_KINDS, "marker")), word)


def names_given_by(setup: tuple[steps.Step, ...]) -> set[str]:
    """The words that a setup gives a meaning to."""
    keys = ("kind", "name", "tag", "prefer")
    return {getattr(step, name, None) or "" for step in steps.every_step(setup) for name in keys}


def _loose_names(
    form: ScenarioForm, setup: tuple[steps.Step, ...], reader: Reader
) -> Iterator[tuple[str, Fault]]:
    known = {*KNOWN_WORDS, *names_given_by(setup)}
    for where, phrase in _phrases(form):
        for rule in phrase:
            for name in rule.names:
                if not known.intersection(singulars(name)):
                    cause = f"in the rule '{rule.text}', nothing is called '{name}'."
                    yield name, reader.document.fault(where, cause + did_you_mean(name, known))


def _phrases(form: ScenarioForm) -> Iterator[tuple[KeyPath, Rules]]:
    """Every phrase in the steps and guides, with where it stands."""
    guides = [(("guides", index), guide) for index, guide in enumerate(form.guides)]
    for path, part in (*_step_forms(form, ()), *guides):
        for name in ("rules", "otherwise", "suggest", "area", "spot"):
            for index, phrase in enumerate(getattr(part, name, None) or ()):
                yield (*path, name, index), phrase
        for switch, phrases in getattr(part, "house_rules", {}).items():
            yield (*path, "house_rules", switch), joined(phrases)


def _step_forms(form: Form, path: KeyPath) -> Iterator[tuple[KeyPath, StepForm]]:
    """Every step, nested ones too, with where it stands."""
    nested = {(name,): getattr(form, name, None) for name in ("setup", "for_each_player")}
    results = {("results", str(face)): r for face, r in getattr(form, "results", {}).items()}
    for keys, inner in (*nested.items(), *results.items()):
        for index, step in enumerate(inner or ()):
            yield (*path, *keys, index), step
            yield from _step_forms(step, (*path, *keys, index))
