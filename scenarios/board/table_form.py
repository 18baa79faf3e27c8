"""The ``table`` key of a game, a layout, a scenario or an event."""

from functools import lru_cache
from typing import Annotated

from pydantic import Field, model_validator

from geometry import Table
from scenarios.schema.forms import Form, Length
from scenarios.schema.limits import WIDEST_TABLE, over
from scenarios.schema.positions import OutlineForm
from scenarios.text import InputError

TableSize = Annotated[Length, Field(ge=1)]

# Layouts on the same table share what has been worked out about it.
_rectangle = lru_cache(maxsize=16)(Table.rectangle)


class TableForm(Form):
    """A width and a depth, or a diameter, or an outline."""

    width: TableSize | None = None
    depth: TableSize | None = None
    diameter: TableSize | None = None
    outline: OutlineForm | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> "TableForm":
        if self.model_fields_set not in ({"width", "depth"}, {"diameter"}, {"outline"}):
            raise InputError("a table has a width and a depth, or a diameter, or an outline")
        table = self.table()
        if max(table.width, table.depth) > WIDEST_TABLE:
            raise over(WIDEST_TABLE, "inches across; a bare number is inches")
        return self

    def table(self) -> Table:
        if self.width and self.depth:
            return _rectangle(self.width, self.depth)
        return Table(self.outline) if self.outline else Table.round(self.diameter or 0)
