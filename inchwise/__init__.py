"""Inchwise: generate, check, referee and draw setups for tabletop wargames."""

from inchwise.api.disputes import *  # noqa: F403
from inchwise.api.files import *  # noqa: F403
from inchwise.api.generating import *  # noqa: F403
from inchwise.api.pictures import *  # noqa: F403
from inchwise.api.printing import *  # noqa: F403
from inchwise.api.scoring import *  # noqa: F403
from inchwise.api.setups import *  # noqa: F403
from inchwise.api.authoring import *  # noqa: F403
from inchwise.api.exchange import *  # noqa: F403
from inchwise.api.packing import *  # noqa: F403
