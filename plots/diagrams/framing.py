"""A diagram as a picture by itself, with its title, legend and captions."""

from plots.canvas.page import Box, Page
from plots.canvas.text import wrap
from plots.canvas.titles_and_columns import BODY, draw_title
from plots.diagrams.diagram import Diagram
from plots.diagrams.drawing import draw_plan, plan_height
from plots.diagrams.legend import draw_legend

PICTURE_WIDTH, PICTURE_MARGIN = 600.0, 18.0
_TALLEST_PLAN = 520.0
_MOST_CAPTION_LINES = 60


def diagram_page(diagram: Diagram) -> Page:
    """A page as tall as it needs to be. To add to it, draw below its height and then raise that."""
    page = Page(PICTURE_WIDTH, 0, diagram.look.black_and_white)
    room = Box(PICTURE_MARGIN, PICTURE_MARGIN - 4, PICTURE_WIDTH - PICTURE_MARGIN, 0)
    top = draw_title(page, room, diagram.title, diagram.subtitle, diagram.stamp)
    y = top + min(max(plan_height(diagram, room.width), 120), _TALLEST_PLAN)
    draw_plan(page, diagram, room._replace(top=top, bottom=y))
    y = draw_legend(page, diagram, (room.left, y), room.width) + 4
    font = BODY.sized(10.5)
    lines = [line for caption in diagram.captions for line in wrap(caption, font, room.width)]
    if len(lines) > _MOST_CAPTION_LINES:
        lines[_MOST_CAPTION_LINES:] = ["…"]
    for line in lines:
        y = page.text(line, (room.left, y + 1), font).bottom
    page.height = round(y + PICTURE_MARGIN - 6)
    return page
