"""The worded parts of a sheet or card. Each is a small page, to be pasted where it fits."""

from collections.abc import Iterator

from geometry import Feature
from plots.canvas import styles
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.canvas.styles import INK, SOFT_INK, Style
from plots.canvas.text import Font, width_of, wrap
from plots.canvas.titles_and_columns import fitted, heading
from plots.diagrams.deployment import deployment_ink
from scenarios.board import Game
from scenarios.model import Layout, Place, step_lines
from scenarios.model.deployment import DeploymentPlace
from scenarios.setup.deployment_signs import how_to_deploy
from scenarios.setup.tape_list import TapeListEntry, with_cm
from scenarios.setup.unpublished import unpublished_notes
from scenarios.text import counted, display_name, listing

_HAIRLINE = Style("#d5d0c3", width=0.4, mono=Style("#999999", width=0.25))


def rule_sections(layout: Layout, look: Look) -> dict[str, list[tuple[int, str]]]:
    """The rules in words under their headings, each paragraph with its indent."""
    scenario = layout.scenario
    setup = [*((0, line) for line in how_to_deploy(layout)), *step_lines(scenario.setup)]
    if layout.seed is not None and not look.rules_only:
        places = [s for s in scenario.steps if isinstance(s, Place) and not s.suggests_a_map]
        setup += [
            (0, f"Where each {s.noun} stands is Inchwise's own choice.")
            for s in places
            if s.suggest
        ]
    setup += [(0, note) for note in (*_rim_notes(layout), *unpublished_notes(layout))]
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
                        heading(name, width, part.mono, max(font.size * 0.77, 5.5)), (0, 0)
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
    font, strong, small = Font(size), Font(size, bold=True), Font(max(size * 0.88, 5.5))
    readings = [[tape.words(look.cm) for tape in one.tapes[:2]] for one in listed]
    widest = [max((width_of(r[n], font) for r in readings if r), default=0) for n in (0, 1)]
    indent, starts = size * 2.5, (width - sum(widest) - 6, width - widest[1])
    for one, words in zip(listed, readings, strict=True):
        part = Page(width, 0, look.black_and_white)
        line = Box(indent, 1.2, starts[0] - 4 if words else width, 1.2 + font.height)
        _add_number(part, one, line._replace(left=0, right=indent - size * 0.5), strong)
        name, colour = fitted(one.what, strong, line.width, small.size), _colour_of(one, game)
        if width_of(one.what, name) <= line.width:
            end = part.text(one.what, (indent, line.middle[1] - name.height / 2), name, colour)
        else:  # it has lines of its own, above its readings
            y = part.paragraph(one.what[:400], (indent, line.top), strong, width - indent, colour)
            end = line = line._replace(top=y, bottom=y + font.height if words else y)
        for x, reading in zip(starts, words, strict=False):
            part.text(reading, (x, line.top), font)
        notes, y = "; ".join(filter(None, (one.alias, *one.notes))), line.bottom
        if end.right + 3 + width_of(notes, small) <= line.right:
            part.text(notes, (end.right + 3, y - small.height - 0.2), small, SOFT_INK)
        else:
            y = part.paragraph(notes, (indent, y), small, width - indent, SOFT_INK)
        part.height = y + 1.2
        part.line([(0, part.height), (width, part.height)], _HAIRLINE)
        yield part


def _add_number(part: Page, placement: TapeListEntry, box: Box, font: Font) -> None:
    """Terrain has the same badge as on the diagram."""
    badged = isinstance(placement.thing, Feature)
    if badged:
        part.rectangle(box, styles.BADGE, 2)
    text = str(placement.number)
    font = fitted(text, font.sized(max(font.size * 0.88, 5.5)), box.width, 3)
    part.text_in(text, box, font, styles.WHITE if badged else SOFT_INK)


def _colour_of(placement: TapeListEntry, game: Game) -> str:
    thing = placement.thing
    return deployment_ink(thing.colour, game) if isinstance(thing, DeploymentPlace) else INK
