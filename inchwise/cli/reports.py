"""What several commands say alike."""

from collections.abc import Iterable, Iterator

from scenarios.board import Finding, ruling_sentence
from scenarios.model import Scenario

OUTLOOKS = {
    True: "The setup can be finished from here.",
    False: "The setup cannot be finished from here.",
    None: "No way to finish was found, and no proof that there is none.",
}


def scenario_as_json(scenario: Scenario) -> dict[str, object]:
    return {
        "id": scenario.id,
        "name": scenario.name,
        "game": scenario.game.id,
        "matched": scenario.matched,
        "pack": scenario.pack,
        "edition": scenario.game.edition,
    }


def finding_lines(
    findings: Iterable[Finding], yes: str = "kept", no: str = "BROKEN"
) -> Iterator[str]:
    """Each finding with its rule, then the rulings of ours that they turn on."""
    named: list[str] = []
    for finding in findings:
        yield f"  {yes if finding.ok else no}: {finding.sentence}"
        yield f"      rule: {finding.rule}"
        named += filter(None, [finding.ruling])
    yield from (f"  {ruling_sentence(name)}" for name in dict.fromkeys(named))
