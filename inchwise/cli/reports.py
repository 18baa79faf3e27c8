"""Findings, verdicts and regions as lines of text."""

from collections.abc import Iterable

from inchwise.cli.terminal import say
from scenarios.findings import Finding
from scenarios.lookahead.where import Where
from scenarios.rulings import ruling_sentence
from scenarios.setup.verdict import Report
from scenarios.wording import exact_inches, listing, number, position

_OUTLOOKS = {
    True: "The setup can be finished from here.",
    False: "The setup cannot be finished from here.",
    None: "No way to finish was found in the time allowed, and no proof that there is none.",
}


def say_findings(findings: Iterable[Finding], yes: str = "kept", no: str = "BROKEN") -> None:
    """Each finding with its rule, then the rulings of ours that they turn on."""
    named: list[str] = []
    for finding in findings:
        close = " Close call: a tape could not tell." if finding.close else ""
        say(f"  {yes if finding.ok else no}: {finding.message}.{close}")
        say(f"      rule: {finding.rule}")
        named += filter(None, [finding.ruling])
    for name in dict.fromkeys(named):
        say(f"  {ruling_sentence(name)}")


def say_report(report: Report, every: bool = False) -> None:
    say_findings(f for f in report.findings if every or f.close or f.ruling or not f.ok)
    for name, at in report.nearest.items():
        say(f"  The nearest legal spot for {name} is {position(at)}.")
    if report.order_hint:
        say(f"  {report.order_hint}")
    if report.to_come:
        later = len(report.to_come) - 1
        say(f"  Next, {report.to_come[0]}{f'; {later} more to come' if later else ''}.")
        if report.hinted and not report.broken:
            say(f"  {_OUTLOOKS[report.can_finish]}")
    balance = report.fairness.sentences() if report.fairness else []
    say(*(f"  {note}" for note in (*report.notes, *balance)))


def say_where(found: Where) -> None:
    if found.next is None:
        say("Nothing is left to place or pick.")
    else:
        say(f"Next, {found.next}.", *(f"  rule: {rule}" for rule in found.rules))
        if found.choice:
            options = [f"[{', '.join(o)}]" if len(o) > 1 else o[0] for o in found.options]
            takes = listing(options, "or") or "nothing legal"
            say(f"Under choices, '{found.choice}' takes: {takes}.")
        elif found.rules and not found.patches:
            say("No area is legal for it.")
        for surface, region in found.patches:
            where = (
                f"{surface.id}, {exact_inches(surface.height)} up"
                if surface.feature
                else "the floor"
            )
            say(f"  {number(region.area, 2 if region.area > 0.1 else 5)} square inches on {where}")
        if found.suggestion:
            say(f"Suggestion: {position(found.suggestion)}.")
    if not found.in_play and (found.next or found.can_finish is not True):
        say(_OUTLOOKS[found.can_finish], *filter(None, [found.outlook.reason]))
    say(*found.notes)
