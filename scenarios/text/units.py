"""Whether lengths are worded in inches or in centimetres. Every value stays in inches."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

CM_PER_INCH = 2.54

_IN_CM = ContextVar("in_centimetres", default=False)
_METRIC = re.compile(
    r"(?i)(?<![a-z\d])[\d¼-¾⅐-⅞]+\.?[\s-]*(?:[mc]?m|met(?:re|er)s?)\b"
    r"|(?:milli|centi)met(?:re|er)|\b[mc]m\b"
)


@contextmanager
def in_centimetres(on: bool) -> Iterator[None]:
    """Within the block, ``inches`` and ``exact_inches`` word a length in centimetres.

    A cache of worded text needs ``wording_in_cm()`` in its key.
    """
    before = _IN_CM.set(on)
    try:
        yield
    finally:
        _IN_CM.reset(before)


wording_in_cm = _IN_CM.get


def is_metric(typed: object) -> bool:
    """Whether what somebody typed has a length in mm, cm or metres."""
    return isinstance(typed, str) and bool(_METRIC.search(typed))
