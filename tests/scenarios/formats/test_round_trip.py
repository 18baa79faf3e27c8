"""Load then save keeps all that a layout says."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.schema.text_files import plain_text
from scenarios.text.names import key

AWKWARD = [
    "no",
    "010",
    "1.10",
    "1e3",
    "~",
    "null",
    "<<",
    "a: b",
    "a, b",
    "“x”",
    "#1",
    "--- x",
    "😀",
]
TAKEN = {"edge", *["floor", "attacker", "defender", "red", "blue", "threats"]}
texts = (st.sampled_from(AWKWARD) | st.text(max_size=12)).filter(
    lambda t: key(plain_text(t)) not in {"", *TAKEN}
)
lengths = st.floats(0, 30) | st.integers(0, 30) | st.sampled_from(["1 1/3", "100mm", "1e-7"])
sizes = st.floats(0.1, 10) | st.just("33mm")
counts = st.integers(0, 999)
tags = st.lists(texts, max_size=2)
positions = st.lists(lengths, min_size=2, max_size=3) | st.fixed_dictionaries(
    {"from_east": lengths, "from_north": lengths}, optional={"height": lengths}
)
outlines = st.builds(
    lambda x, y, side: [[x, y], [x + side, y], [x + side / 3, y + side / 3], [x, y + side]],
    st.floats(0, 9),
    st.floats(0, 9),
    st.floats(2, 20),
)


def entries(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


@st.composite
def layouts(draw):
    names = iter(
        draw(st.lists(texts, min_size=8, max_size=8, unique_by=lambda t: key(plain_text(t))))
    )
    pair = [next(names), next(names)]
    sides = st.sampled_from(pair)
    parts = st.lists(entries({"height": lengths}, outline=outlines), max_size=2)
    feature = entries(
        {"footprint": outlines},
        name=texts,
        tags=tags,
        side=sides,
        height=lengths,
        platforms=parts,
        walls=parts,
    )
    marker = entries(
        {"kind": st.sampled_from(["Objectives", "idol"]), "at": positions}, side=sides, tags=tags
    )
    fighter = entries(
        {"side": sides},
        name=texts,
        base=st.sampled_from(["28.5mm", "105x70mm", '1.1"', 2]),
        at=positions,
        deployed_at=positions,
        facing=st.floats(-360, 360),
        tags=tags,
        group=texts,
        height=sizes,
        move=sizes,
        **dict.fromkeys(("points", "wounds", "die", "fleet", "models", "deployed_in"), counts),
    )
    own = entries(
        {"name": texts, "setup": st.just([{"Place": "idol", "count": "02"}])}, summary=texts
    )
    layout = draw(
        entries(
            {"format": st.just(1)},
            name=texts,
            notes=texts,
            seed=st.integers(0, 2**100),
            scenario=st.sampled_from(["raze", "the clash"]) | own,
            table=entries({"diameter": st.floats(1, 99)})
            | entries({"outline": outlines})
            | entries({"width": st.floats(1, 99), "depth": st.just("56cm")}),
            colours=st.just({"red": pair[1], "blue": pair[0]}),
            roles=st.just({"attacker": pair[0]}),
            players=st.just(pair),
            armies=st.dictionaries(sides, entries(points=counts)),
            house_rules=entries(chain=st.booleans(), token_size=sizes, rounds=st.integers(1, 9)),
            choices=st.fixed_dictionaries({"own-choice": st.lists(texts, max_size=2)}),
        )
    )
    for name, kind in (("terrain", feature), ("markers", marker), ("fighters", fighter)):
        layout[name] = [{"id": next(names), **each} for each in draw(st.lists(kind, max_size=2))]
    return layout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saved")


@given(layouts())
def test_a_saved_layout_loads_as_the_same_layout(folder, data):
    layout = inchwise.load(data)
    for name in ("t.yaml", "t.json", "t.jsonl"):
        inchwise.save(layout, folder / name)
        assert inchwise.load(folder / name) == layout, name
