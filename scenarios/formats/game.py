"""A game by its name, from a user's file, or from its keys."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from scenarios.board import DEFAULT_GAME, GAMES, MARKER_KINDS, Game, at_edition, find_game
from scenarios.board.game_form import GameForm
from scenarios.board.games import ANY_KIND, EDITIONS, game_from
from scenarios.formats.wrong_file_kind import require_kind
from scenarios.rules import singulars
from scenarios.schema.document import Document, parse_for_reader, plain_data
from scenarios.schema.error_messages import error_messages
from scenarios.schema.named_file import named_document
from scenarios.schema.reader import Reader
from scenarios.text import InputError, KeyPath, bare_key, exact_inches, listing, misspelling, slug

GameLike = Game | str | os.PathLike[str] | Mapping[str, object]

FILE_ENDINGS = (".yaml", ".yml", ".json")
_BUILT_IN_NAMES = {name for game in GAMES.values() for name in (game.id, slug(game.name))}


def game_named(
    entry: object, folder: Path | None, outer: Document | None = None, edition: int | None = None
) -> Game:
    """A built-in game, one that is spelt out or, given a ``folder``, one in a file.

    ``outer`` is the document that has the entry under ``game``.
    """
    entry = os.fspath(entry) if isinstance(entry, os.PathLike) else entry
    if isinstance(entry, Game):
        game = entry
    elif isinstance(entry, str) and entry.lstrip().startswith("{"):
        game = read_game(parse_for_reader(entry))
    elif isinstance(entry, str) and not _is_a_file(entry.strip(), folder):
        game = find_game(entry.strip()[:80])
    elif isinstance(entry, Mapping) and not outer:
        game = read_game(Document(dict(entry)))
    else:
        entry = entry.strip() if isinstance(entry, str) else entry
        game = read_game(named_document(entry, "game", folder, outer))
    return at_edition(game, edition)


def _is_a_file(name: str, folder: Path | None) -> bool:
    if name.casefold().endswith(FILE_ENDINGS):
        return True
    return slug(name) not in _BUILT_IN_NAMES and bool(folder and os.path.isfile(folder / name))


def read_game(document: Document) -> Game:
    """One that says just what a built-in game's file says is that game."""
    if not document.within:
        require_kind(document, "game")
    try:  # JSON's own reader does not hold it to the limits
        document = replace(document, data=plain_data(document.data))
    except InputError as error:
        raise InputError(document.fault((), str(error))) from None
    reader = Reader(document)
    form = reader.usable_part(GameForm)
    for path, cause in _contradictions(form):
        reader.fault(path, cause)
    if form.scoring is not None:
        check_scoring(json.dumps(form.scoring), reader)
    markers = {kind: rule for word, rule in form.markers.items() for kind in _kinds(word)}
    if len(markers) < sum(len(_kinds(word)) for word in form.markers):
        reader.fault(("markers",), "a kind of marker is given twice, in different spellings")
    game = game_from(form.model_copy(update={"markers": markers}), document)
    if (owner := GAMES.get(game.maps or "")) and owner.table != game.table:
        size = f"{exact_inches(owner.table.width)} by {exact_inches(owner.table.depth)}"
        cause = f"the maps of {owner.name} are drawn for a table of {size}; leave 'maps' out"
        reader.fault(("deployment", "maps"), cause)
    reader.finish()
    twins = (each for each in EDITIONS if replace(game, id=each.id, is_built_in=True) == each)
    return next(twins, game)


def game_if_none_is_named(given: Game | None) -> Game:
    """That of a scenario with no ``game`` key. Only a game file given beside it changes that."""
    return given if given and not given.is_named_by_id else DEFAULT_GAME


def with_game_inline(source: str, game: Game) -> str:
    """A scenario's JSON, so that it needs no game file."""
    keys = json.loads(source)
    name = next((name for name in keys if bare_key(name) == "game"), None)
    if name is None and game is DEFAULT_GAME:
        return source
    keys[name or "game"] = game.id if game.is_built_in else game.as_data()
    if game.is_built_in and not game.is_named_by_id and "edition" not in map(bare_key, keys):
        keys["edition"] = game.edition
    return json.dumps(keys)


def check_scoring(source: str, reader: Reader) -> None:
    """Note the faults of the document's ``scoring``, which is given here as JSON."""
    from scenarios.model.scoring.combining import read_spec  # it is slow to load

    try:
        read_spec(source)
    except ValidationError as error:
        for inner, cause in error_messages(error.errors()):
            reader.note(("scoring", *inner), cause)


def _kinds(word: str) -> tuple[str, ...]:
    """``objectives`` and ``relic tokens`` speak for the kinds ``objective`` and ``relic``."""
    return (ANY_KIND,) if "marker" in singulars(word) else singulars(word)


def _contradictions(form: GameForm) -> Iterator[tuple[KeyPath, str]]:
    """What is wrong although each key has a value of the right sort."""
    for word in form.markers:
        is_known = any(kind in MARKER_KINDS for kind in _kinds(word))
        if not is_known and (meant := misspelling(word, MARKER_KINDS)):
            yield ("markers", word), f"there is no kind of marker '{word}'. Did you mean '{meant}'?"
    if form.within_includes_limit is False:
        cause = "'within' always includes the limit; for a rule that does not, write 'less than'"
        yield ("within_includes_limit",), cause
    terrain, deployment = form.terrain, form.deployment
    if terrain.lengthens_distance and form.measure != "horizontal":
        yield ("terrain", "lengthens_distance"), "'lengthens_distance' needs 'measure: horizontal'"
    for path, name, known in (
        (("terrain", "collection"), terrain.collection, _built_in("collection")),
        (("deployment", "maps"), deployment.maps, _built_in("maps")),
    ):
        if name and name not in known:
            yield path, f"{path[1]}: '{name}' is not built in; give {listing(known, 'or')}"
    words = Counter(word for group in form.groups for word in (group.word, *group.other_words))
    for word in (word for word, count in words.items() if count > 1):
        yield ("groups",), f"two groups are called '{word}'"
    ids = [group.word for group in form.groups]
    for word in form.warband.least_shares if form.warband else ():
        if word not in ids:
            yield ("warband", "least_shares", word), f"there is no '{word}' under 'groups'"


def _built_in(thing: str) -> list[str]:
    return [name for game in GAMES.values() if (name := getattr(game, thing))]
