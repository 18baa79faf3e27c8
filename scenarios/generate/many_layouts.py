"""A run of layouts from consecutive seeds, so that each one's own seed makes it again."""

import secrets
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from geometry import Mask
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.generate.sampler import Codes, Sampler, sampler_for
from scenarios.model import Layout, empty_layout, layout_as_data
from scenarios.schema.dumping import as_json_line, point_as_data
from scenarios.search.spot_finder import CLEARANCES
from scenarios.setup.verdict import judge

_BATCH = 50_000


def layouts(options: GenerateOptions, seeds: range) -> Iterator[Layout]:
    sampler = _sampler(options)
    if sampler is None:
        yield from (generate_one(options, seed) for seed in seeds)
        return
    for batch, codes, found in _batches(sampler, seeds):
        for n, seed in enumerate(batch):
            yield sampler.layout(codes[:, n], seed) if found[n] else generate_one(options, seed)


def json_lines(options: GenerateOptions, seeds: range) -> Iterator[str]:
    """The same layouts as JSON. Bare ones are written into a pattern, which is far quicker."""
    sampler = _sampler(options)
    if sampler is None:
        yield from (_layout_line(generate_one(options, seed)) for seed in seeds)
        return
    pattern = _pattern(sampler.pattern)
    for batch, codes, found in _batches(sampler, seeds):
        used, places = np.unique(codes, return_inverse=True)
        points = zip(*(axis.tolist() for axis in sampler.points(used)), strict=True)
        texts = np.array([as_json_line(point_as_data(point)) for point in points], object)
        for seed, ok, spots in zip(batch, found, texts[places].T.tolist(), strict=True):
            yield pattern % (seed, *spots) if ok else _layout_line(generate_one(options, seed))


def _layout_line(layout: Layout) -> str:
    return as_json_line(layout_as_data(layout))


def _pattern(layout: Layout) -> str:
    """The layout's JSON with ``%s`` for the seed and for each marker's position."""
    blank = secrets.token_hex(16)  # no scenario's own text can hold it
    data = layout_as_data(replace(layout, seed=0))
    markers = data["markers"]
    assert isinstance(markers, list)
    data |= {"seed": blank, "markers": [{**marker, "at": blank} for marker in markers]}
    return as_json_line(data).replace("%", "%%").replace(f'"{blank}"', "%s")


def _batches(sampler: Sampler, seeds: range) -> Iterator[tuple[range, Codes, Mask]]:
    for start in range(0, len(seeds), _BATCH):
        batch = seeds[start : start + _BATCH]
        yield batch, *sampler.sample(np.arange(batch.start, batch.stop, dtype=np.uint64))


def _sampler(options: GenerateOptions) -> Sampler | None:
    empty = empty_layout(options.scenario)
    if options != GenerateOptions(options.scenario, bare=True) or judge(empty).broken:
        return None
    if options.scenario.places_by_deployment:  # each seed has a map and colours of its own
        return None
    return sampler_for(empty, CLEARANCES[0])
