"""Errors, names, and lengths as people read and write them."""

from scenarios.text.errors import (
    Fault,
    InchwiseError,
    InputError,
    KeyPath,
    NoSetupError,
    did_you_mean,
    fault_in_no_file,
    read_named,
)
from scenarios.text.lengths import (
    DECIMAL_COMMA,
    LONGEST,
    MM,
    quoted,
    read_length,
    read_number,
    read_whole,
)
from scenarios.text.names import bare_key, display_name, key, misspelling, slug, unused_id
from scenarios.text.units import in_centimetres, is_metric, wording_in_cm
from scenarios.text.wording import (
    counted,
    exact_inches,
    in_game_units,
    inches,
    listing,
    number,
    numbered,
    position,
    stated_limit,
    tape,
    unmistakable,
)
