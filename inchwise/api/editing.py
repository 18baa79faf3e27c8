"""The engine's edits, taking a layout in any form."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from inchwise.api.files import LayoutLike, load
from scenarios.editing import changes, pieces, recording, reshaping, setup_turns
from scenarios.model import Layout

P = ParamSpec("P")


def _loading(
    edit: Callable[Concatenate[Layout, P], Layout],
) -> Callable[Concatenate[LayoutLike, P], Layout]:
    @wraps(edit)
    def loaded(layout: LayoutLike, *arguments: P.args, **options: P.kwargs) -> Layout:
        return edit(load(layout), *arguments, **options)

    loaded.__module__ = __name__  # so that it can be pickled
    return loaded  # type: ignore[return-value]


add = _loading(pieces.add)
move = _loading(pieces.move)
remove = _loading(pieces.remove)
reshape = _loading(reshaping.reshape)
record = _loading(recording.record)
place = _loading(setup_turns.place)
pick = _loading(setup_turns.pick)
clear = _loading(setup_turns.clear)
amend = _loading(changes.amend)
