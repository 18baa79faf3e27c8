"""Inks. Hues are ones that colour-blind players can tell apart, and never the only sign."""

from dataclasses import dataclass, replace

from scenarios.board import Game

INK = "#22262e"
SOFT_INK = "#5c6069"
BLACK = "#000000"
WHITE = "#ffffff"
PARCHMENT = "#faf6ec"
BRASS = "#a9822f"
RED = "#c0272d"
BLUE = "#2563eb"
GREEN = "#007a5e"
AMBER = "#e69f00"
PURPLE = "#6a2c91"

Dash = tuple[float, ...]
DASHED: Dash = (4, 2.5)
DOTTED: Dash = (0.1, 2.6)


@dataclass(frozen=True)
class Style:
    """How a shape, an arrow or a label's plate is inked. Sizes are in points."""

    line: str | None = None
    fill: str | None = None
    width: float = 0.7
    dash: Dash = ()
    opacity: float = 1.0  # of the fill
    hatch: str = ""  # any of / \ - | in the line's colour, or . for dots
    text: str = INK
    mono: "Style | None" = None  # for black and white, where dropping the colours will not do

    def without_colour(self) -> "Style":
        """Black lines, and no fill but white where the shape hides what is under it."""
        if self.mono:
            return self.mono
        fill = WHITE if self.fill and self.opacity == 1 else None
        outlined = self.line or self.text == WHITE
        return replace(self, line=BLACK if outlined else None, fill=fill, text=BLACK)


def solid(colour: str) -> Style:
    """For something small that stays filled in black and white."""
    return Style(fill=colour, mono=Style(fill=BLACK))


def shading(colour: str, hatch: str, dash: Dash = (), opacity: float = 0.16) -> Style:
    """A see-through area, which is hatched in black and white."""
    mono = Style(BLACK, None, 0.8, dash, hatch=hatch, text=BLACK)
    return Style(colour, colour, 0.8, dash, opacity, text=colour, mono=mono)


RULE = Style(SOFT_INK, width=0.4)
PLATE = Style(fill=PARCHMENT, opacity=0.9, mono=Style(fill=WHITE, text=BLACK))
BADGE = Style(fill=INK, text=WHITE)

# For results. A measurement's figure is written on a plate of the same style.
NEUTRAL = Style(INK, WHITE, 1.1)
KEPT = Style(GREEN, WHITE, 1.2, text=GREEN)
BROKEN = Style(RED, RED, 1.7, text=WHITE)
YES = Style(GREEN, GREEN, 1.2, text=WHITE)
CLOSE = Style("#9a6700", "#ffe9b0", 1.2, (3, 1.5))
LIMIT = Style(INK, width=0.8, dash=DASHED)

LEGAL = shading(GREEN, ".", opacity=0.24)
LEGAL_ABOVE = Style("#005a8c", "#56b4e9", 1.1, opacity=0.4, hatch="|")
FATAL = Style(RED, RED, 0.8, opacity=0.2, hatch="/\\")
DOUBTFUL = Style("#9a6700", AMBER, 0.8, DASHED, 0.35, hatch="-")
ZONES = (
    shading(PURPLE, "/", DASHED, 0.11),
    shading(GREEN, "\\", DASHED, 0.13),
    shading("#9a6700", ".", DASHED, 0.16),
    shading("#0072b2", "|", DASHED, 0.12),
)

SIDE_COLOURS = {"red": RED, "blue": BLUE, "green": GREEN, "purple": PURPLE, "brass": BRASS}
# In black and white a side is known by the rim and tint of its bases.
_SIDE_PATTERNS = (
    Style(BLACK, "#c4c4c4", 1.3),
    Style(BLACK, WHITE, 1.3),
    Style(BLACK, WHITE, 1.3, (2.4, 2.2)),
    Style(BLACK, "#c4c4c4", 1.3, (2.4, 2.2)),
    Style(BLACK, "#e6e6e6", 1.3, (5, 2, 0.1, 2)),
)
SIDES = {
    name: Style(colour, tint, 1.3, pattern.dash, text=colour, mono=pattern)
    for (name, colour), tint, pattern in zip(
        SIDE_COLOURS.items(),
        ("#eba3a3", "#cfdffd", "#b9e6d6", "#c3abd9", "#f6e3a8"),
        _SIDE_PATTERNS,
        strict=True,
    )
}
# A game may call its red and blue by these names, and then they take those two's place.
INKS = SIDES | {
    "black": Style(INK, "#8a8e96", 1.3, text=INK, mono=_SIDE_PATTERNS[0]),
    "white": Style(INK, WHITE, 1.3, text="#6b6f78", mono=_SIDE_PATTERNS[1]),
}
NO_SIDE = Style(INK, "#d4d6da", 1.1, (0.1, 1.7))


def ink_name(colour: str, game: Game) -> str:
    """Which of INKS a map's colour is drawn in: what its game calls it, if that is an ink."""
    shown_as = game.colour_name(colour).casefold()
    return shown_as if shown_as in INKS else colour
