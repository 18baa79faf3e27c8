"""The worded parts of a sheet or card. Each is a small page, to be pasted where it fits."""

from collections.abc import Iterator

from geometry import Feature
from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.styles import INK, SOFT_INK, Style
from plots.canvas.text import Font, width_of, wrap
from plots.canvas.titles_and_columns import heading
from plots.diagrams.deployment import deployment_ink
from scenarios.board import Game
from scenarios.editing.floors import heights_of
from scenarios.model import Layout, Place, step_lines
from scenarios.model.deployment import DeploymentPlace
from scenarios.setup.deployment_signs import how_to_deploy
from scenarios.setup.printed_names import printed_names
from scenarios.setup.progress import Setup
from scenarios.setup.tape_readings import TapeListEntry, with_cm
from scenarios.setup.unpublished import unpublished_notes
from scenarios.text import counted, display_name, listing

_HAIRLINE = Style("#d5d0c3", width=0.4, mono=Style("#999999", width=0.25))


def rule_sections(layout: Layout, look: Look) -> dict[str, list[tuple[int, str]]]:
    """The rules in words under their headings, each paragraph with its indent."""
    scenario = layout.scenario
    setup = [
        *((0, line) for line in how_to_deploy(layout)),
        *step_lines(scenario.setup, table=layout.table),
    ]
    if layout.seed is not None and not look.rules_only:
        places = [s for s in scenario.steps if isinstance(s, Place) and not s.suggests_a_map]
        setup += [
            (0, f"Where each {s.noun} stands is Inchwise's own choice.")
            for s in places
            if s.suggest
        ]
    if not look.rules_only and any(
        turn.by and (turn.piece or turn.words) for turn in Setup(layout).turns
    ):
        setup.append((0, "The map has these choices already made."))
    notes = *_rim_notes(layout), *unpublished_notes(layout, printed_names(layout))
    setup += [(0, note) for note in notes]
    rounds = counted(scenario.rounds, "round") if scenario.rounds else ""
    sections = {
        "Setup": setup,
        f"Victory · {rounds}" if rounds else "Victory": [(0, scenario.summary)],
        **{f"Sidequest · {s.name}": [(0, s.summary or "Played too.")] for s in scenario.sidequests},
        "Notes": [(0, layout.notes or "")],
    }
    return {
        name: [(depth, with_cm(text) if look.cm else text) for depth, text in paragraphs]
        for name, paragraphs in sections.items()
        if any(text for _, text in paragraphs)
    }


def _rim_notes(layout: Layout) -> Iterator[str]:
    """Or players would lay the rim where the centre belongs."""
    kinds = dict.fromkeys(marker.kind for marker in layout.markers)
    if rimmed := [display_name(kind) for kind in kinds if layout.game.is_measured_from_rim(kind)]:
        yield f"Ranges run from the rim of each {listing(rimmed)}; readings are to its centre."


def rule_parts(layout: Layout, look: Look, width: float, font: Font) -> list[list[Page]]:
    """For each section, a part for each line. The heading is one with its first line."""
    sections = []
    for name, paragraphs in rule_sections(layout, look).items():
        lines: list[Page] = []
        for depth, text in paragraphs:
            indent = depth * font.size * 0.8
            for line in wrap(text, font, width - indent):
                part = Page(width, 0, look.black_and_white)
                if not lines:
                    part.height = part.paste(
                        heading(name, width, part.mono, min(max(font.size * 0.85, 5.5), 7.4)),
                        (0, 0),
                    )
                part.height = part.text(line, (indent, part.height), font).bottom
                lines.append(part)
            if lines:
                lines[-1].height += font.size * 0.22
        if lines:
            lines[-1].height += font.size * 0.5
            sections.append(lines)
    return sections


def list_parts(
    listed: list[TapeListEntry], game: Game, look: Look, width: float, size: float
) -> Iterator[Page]:
    """A part for each thing to place: its number, its name, its two readings and its notes."""
    font, strong = Font(size), Font(size, bold=True)
    indent = size * (0.8 + 0.7 * max(len(str(len(listed))), 2))
    for one in listed:
        part = Page(width, 0, look.black_and_white)
        _add_number(part, one, Box(0, 1, indent - size * 0.4, 1 + font.height), strong)
        readings = [tape.words(look.cm) for tape in one.tapes[:2]]
        notes = [
            *one.notes,
            *(heights_of(one.thing, look.cm) if isinstance(one.thing, Feature) else ()),
        ]
        runs = [
            ((one.title or "Terrain")[:400], strong, _colour_of(one, game)),
            (", ".join(readings) + (";" if readings and notes else ""), font, INK),
            ("; ".join(notes), font, SOFT_INK),
        ]
        part.height = _flow(part, runs, Box(indent, 1, width, 0)) + 1
        part.line([(0, part.height), (width, part.height)], _HAIRLINE)
        yield part


def _flow(part: Page, runs: list[tuple[str, Font, str]], room: Box) -> float:
    """Each run follows the last on its line if it fits there whole. Returns where they end."""
    last = Box(room.right, room.top, room.right, room.top)
    for text, font, colour in runs:
        left = last.right + font.size * 0.45
        if text and left + width_of(text, font) <= room.right:
            last = part.text(text, (left, last.top), font, colour)
            continue
        for line in wrap(text, font, room.width):
            last = part.text(line, (room.left, last.bottom), font, colour)
    return last.bottom


def _add_number(part: Page, placement: TapeListEntry, box: Box, font: Font) -> None:
    """Terrain has the same badge as on the diagram."""
    badged = isinstance(placement.thing, Feature)
    if badged:
        part.rectangle(box, styles.BADGE, 2)
    colour, font = (styles.WHITE, font) if badged else (SOFT_INK, font._replace(bold=False))
    part.text(str(placement.number), (box.middle[0], box.top), font, colour, "center")


def _colour_of(placement: TapeListEntry, game: Game) -> str:
    thing = placement.thing
    return deployment_ink(thing.colour, game) if isinstance(thing, DeploymentPlace) else INK
