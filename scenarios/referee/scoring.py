"""How a scenario is won."""

from scenarios.files.forms import Form


class Scoring(Form):
    pass
