"""How much a file may hold. Each limit is far above real use, and is listed in docs/input.md."""

from scenarios.text import InputError

MOST_BYTES = 5 * 2**20  # of a file, or of one line of a .jsonl file
MOST_NESTING = 32
MOST_VALUES = 150_000  # with every alias written out
MOST_ROWS = 10_000
MOST_UNPACKED = 10 * 2**20  # bytes of a workbook
MOST_CELLS = 2_000_000  # in one sheet of a workbook
MOST_FAULTS = 100  # reported for one file

LONGEST_TEXT = 20_000
LONGEST_ID = 200
LARGEST_NUMBER = 1_000_000
WIDEST_TABLE = 1000

MOST_CORNERS = 2000
MOST_FEATURES = 1000
MOST_MARKERS = 1000
MOST_FIGHTERS = 2000
MOST_PLAYERS = 20

MOST_SIDEQUESTS = 12
MOST_STEPS = 500
MOST_RULES = 100  # in one step
MOST_PLACEMENTS = 500  # in one step
MOST_TURNS = 2000  # in a setup, with the most players and the longest result of each roll


def over(limit: int, things: str) -> InputError:
    return InputError(f"this is over the limit of {limit:,} {things}")


def too_big() -> InputError:
    return over(MOST_BYTES // 2**20, "MB in size")


def too_deep() -> InputError:
    return over(MOST_NESTING, "levels of nesting")


def too_many_values() -> InputError:
    return over(MOST_VALUES, "values, counting all that its aliases repeat")
