"""Taking a large table of figures a few rows at a time, so that memory stays small."""

_MOST_CELLS = 250_000  # 2 MB for each array of floats


def batches(rows: int, columns: int) -> list[slice]:
    """Slices that cover the rows. With no rows there is one, and it is empty."""
    size = _MOST_CELLS // max(columns, 1) + 1
    return [slice(start, start + size) for start in range(0, max(rows, 1), size)]
