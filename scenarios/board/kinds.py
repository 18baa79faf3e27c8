"""The kinds of marker and model that the built-in games have, from ``data/kinds.yaml``."""

from scenarios.board.games import DATA
from scenarios.schema.yaml_data import shipped_yaml

_KINDS: dict[str, list[str]] = shipped_yaml(DATA / "kinds.yaml")
MARKER_KINDS = tuple(_KINDS["markers"])
TOKEN_KINDS = frozenset(_KINDS["tokens"])
OWNED_KINDS = frozenset(_KINDS["owned"])
KINDS_WITH_LONG_IDS = frozenset(_KINDS["long_ids"])
