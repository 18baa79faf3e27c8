"""Going through a scenario's text: each sentence is read, listed as not read, or refused."""

import re
from dataclasses import dataclass, field, replace

from scenarios.board import DEFAULT_GAME, Game
from scenarios.formats.rulebook import topics
from scenarios.formats.rulebook.instructions import (
    SAME_PLAYER,
    Instruction,
    instructions_in,
    players_in,
    starter_in,
)
from scenarios.formats.rulebook.passages import Passage, mended, passages_of
from scenarios.formats.rulebook.step import Step
from scenarios.formats.rulebook.steps import Steps
from scenarios.formats.scenario.file import read_scenario
from scenarios.model import Scenario
from scenarios.rules import read_phrase
from scenarios.rules.sentences.aims import singular
from scenarios.rules.sentences.reading import without_its_time
from scenarios.rules.sentences.words import Word, words_of
from scenarios.schema.document import Document
from scenarios.schema.dumping import trimmed
from scenarios.schema.forms import FORMAT
from scenarios.schema.limits import over
from scenarios.text import Fault, InputError, listing

NO_SCORING = "The scoring was not read."
_WHAT_TO_DO = "Reword it, or take it out if it is not about the setup."
_MOST_SENTENCES = 300
_THEN = re.compile(r",? and then |[,;] then |; (?=then )", re.IGNORECASE)
_NEEDS = re.compile(
    r"(?i)if there (?:are|is) no (\w+)(?: on the \w+)?(?: that (?:are|is) (.+))?, "
    r"(?:draw|generate|roll|choose|pick) (?:a new|another|a different) .+"
)
# These settle who is who, or whether to play at all.
_BESIDE_THE_POINT = re.compile(
    r"(?i)\b(?:picks?|chooses?|decides?) who\b[^,]*$|, (?:draw|generate) a (?:new|different)\b"
    r"|^(?:for )?example\b|^designer['’]s note:"
)
_IF_IMPOSSIBLE = re.compile(
    r"(?i)(?:otherwise|failing (?:that|this)|(?:if|where) (?:"
    r"there (?:is|are) (?:no|not enough) (?:such \w+|room|space|\w+ (?:that|this|so) high)"
    r"|no such \w+ (?:exists?|is available)"
    r"|(?:this|that|it) is (?:not possible|impossible)|(?:not |im)possible"
    r"|there (?:is|are) no platforms?"
    r"|(?:it|they|this|that|he|you) can(?:not|['’]t)(?: do so| be done| be placed(?: there)?)?"
    r")), "
)


def read_rulebook(
    text: str, game: Game | None, edition: int | None, name: str | None
) -> tuple[Scenario, list[str]]:
    """The scenario, and a note on every sentence. Its faults have lines and no file."""
    passages = list(passages_of(text))
    if all(passage.is_heading and not _places(passage) for passage in passages):
        raise InputError("there is no sentence to read")
    if len(passages) > _MOST_SENTENCES:
        raise over(_MOST_SENTENCES, "sentences; give one scenario at a time")
    assumed = [] if game else [f"No game was given, so it is taken to be {DEFAULT_GAME.name}."]
    game = game or DEFAULT_GAME
    reader = _Reader(Steps(game, assumed=assumed))
    for passage in passages:
        reader.take(passage)
    if reader.faults:
        raise InputError(*reader.faults)
    steps = reader.steps.finished()
    heading = passages[0].text if passages[0].is_heading else ""
    title = heading if heading and not topics.is_a_setup_heading(heading.split()[-1]) else ""
    data = trimmed(
        format=FORMAT,
        name=name or title or heading or "Pasted scenario",
        game=game.as_data(),
        edition=edition,
        summary=f"{NO_SCORING} See the rulebook.",
    )
    scenario = read_scenario(Document({**data, "setup": [step.as_data() for step in steps]}))
    notes = [*reader.notes, *dict.fromkeys(reader.steps.assumed)]
    notes += [f"A layout must have something called '{n}'." for n in dict(scenario.loose_names)]
    listed = [f"  {n}. {step}" for n, step in enumerate(scenario.setup, 1)]
    notes += ["The setup:", *listed] if listed else ["Nothing is placed before the battle."]
    return scenario, [*notes, f"{NO_SCORING} Nor was any sentence marked 'not read' above."]


def _places(passage: Passage) -> bool:
    return topics.places_something(words_of(passage.text))


@dataclass
class _Reader:
    steps: Steps
    notes: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    play_began: bool = False  # the text has come to the battle itself
    paragraph_in_play: int | None = None
    last_placed_in_play: bool = False
    heading_since_play: Passage | None = None
    heading_is_in_play: bool = False
    among_the_setup: bool = False  # the last sentences were of the setup
    last_was_models: bool = False
    roll: Passage | None = None  # before play, and so perhaps about the setup

    def take(self, passage: Passage) -> None:
        if passage.is_heading and not _places(passage):
            self._take_heading(passage)
            return
        is_a_title = passage.paragraph < 3 and passage.text[-1].isalnum()  # Round 3, table 4
        is_a_result = self.play_began and topics.has_a_roll(passage.text)
        if is_a_result or (
            topics.is_in_play(passage.text) and (_places(passage) or not is_a_title)
        ):
            self.play_began, self.paragraph_in_play = True, passage.paragraph
            self.among_the_setup = False
        elif topics.has_a_roll(passage.text):
            self.roll = passage
        self.among_the_setup &= not topics.says_when_it_ends(passage.text)
        text, changes = mended(passage.text)
        parts = _THEN.split(text)
        for index, part in enumerate(parts):
            written = passage.text if len(parts) == 1 else part
            try:
                said = self._read(part, passage, follows_on=index > 0)
            except InputError as error:
                why = re.sub(r"(?<![.?])$", ".", str(error))
                cause = f"cannot read '{written}': {why} {_WHAT_TO_DO}"
                self.faults.append(Fault(cause, None, passage.line))
                continue
            taking = f" (taking {listing(changes)})" if changes and said.startswith("read") else ""
            self.notes += [f"Line {passage.line}: {written}", f"    {said}{taking}"]

    def _take_heading(self, heading: Passage) -> None:
        is_a_title = heading.paragraph == 0
        if not is_a_title:
            self.notes += [f"Line {heading.line}: {heading.text}", "    taken as a heading"]
        self.heading_is_in_play = topics.is_in_play(heading.text) and not is_a_title
        self.heading_since_play = heading if self.play_began else None
        self.play_began |= self.heading_is_in_play
        if self.heading_is_in_play or topics.is_a_play_heading(heading.text):
            self.among_the_setup = False

    def _read(self, text: str, passage: Passage, follows_on: bool) -> str:
        words = words_of(text)
        if not self.play_began and (needs := _NEEDS.fullmatch(text)):
            rules = tuple(rule.text for rule in read_phrase(needs[2])) if needs[2] else ()
            self.steps.steps.append(Step("needs", singular(needs[1].casefold()), 1, rules=rules))
            return f"read as: the table needs a {listing([singular(needs[1]), *rules], 'that is')}"
        if not self.play_began and (starter := starter_in(text)):
            self.steps.start_with(starter)
            return f"read as: the {starter} goes first"
        if unread := self._why_not_read(text, words, passage):
            self.steps.turns.mention(players_in(words))
            return unread
        if self.steps.steps and re.match(r"(?i)(?:but )?first(?: of all)?, ", text):
            raise InputError("it comes first, and so must be written first")
        fallback = _IF_IMPOSSIBLE.match(text)
        if fallback:
            words = [word for word in words if word.start >= fallback.end()]
        instructions, changed = instructions_in(words, text), list[Step]()
        self._require_setup_time(passage)
        for told in instructions:
            told = _with_its_player(told) if follows_on else told
            changed += self.steps.fall_back(told) if fallback else self.steps.follow(told)
        self.among_the_setup = True
        said = [_in_words(step, bool(fallback)) for step in changed]
        return f"read as: {'. '.join(said) or '; '.join(instructions[0].rules)}"

    def _why_not_read(self, text: str, words: list[Word], passage: Passage) -> str | None:
        """None for a sentence that must be read."""
        placed, after_models = self.steps.kinds, self.last_was_models and topics.goes_on(words)
        is_about_it = topics.is_about_the_setup(text, words, placed)
        is_about_it |= self.among_the_setup and topics.may_bear_on_the_setup(text, words)
        self.last_was_models = not topics.places_a_piece(words, placed) and (
            topics.is_about_models(without_its_time(words), placed)
            or (after_models and not topics.names_a_piece(words, placed))
        )
        if not is_about_it or _BESIDE_THE_POINT.search(text):
            self._note_counts(words)
            return "not read"
        if self._is_in_play(passage, words):
            self.last_placed_in_play |= topics.places_something(words)
            return "not read: it is about play, not the setup"
        if topics.has_a_roll(text) and topics.places_something(words):
            raise InputError("a roll decides what is placed; write that as a `roll` step")
        if self.last_was_models and not self._changes_the_last_step(text):
            return "not read: it is about models. Give their zones as the scenario's `deployment`"
        if topics.may_place_models(words):
            raise InputError("it could be about models or markers; say 'places' for markers")
        if topics.is_any_terrain(words) and topics.places_something(words):
            return "not read: it gives no rule for the terrain"
        # It may rest on a sentence that was refused.
        return "not read" if self.faults and topics.goes_on(words) else None

    def _changes_the_last_step(self, text: str) -> bool:
        if not self.among_the_setup:
            return False
        lacks_a_starter = any(step.starter_is_assumed for step in self.steps.steps[-1:])
        return "instead" in text or (lacks_a_starter and topics.says_who_starts(text))

    def _is_in_play(self, passage: Passage, words: list[Word]) -> bool:
        if topics.is_before_play(passage.text):
            return False
        is_more = self.last_placed_in_play and topics.goes_on(words)
        return is_more or self.heading_is_in_play or self.paragraph_in_play == passage.paragraph

    def _require_setup_time(self, passage: Passage) -> None:
        if self.roll and self.roll is not passage and not self.faults:
            raise InputError(
                f"it may depend on the roll in line {self.roll.line}, which is not read"
            )
        if not self.play_began:
            return
        heading = self.heading_since_play
        if heading and not topics.is_a_setup_heading(heading.text):
            if topics.is_before_play(passage.text):
                raise InputError(
                    f"'{heading.text}' seems to be another scenario; give one at a time"
                )
            heading = None
        if not (heading or topics.is_before_play(passage.text)):
            raise InputError(
                "it may be before the battle or during it; start it with 'Before the battle,' or "
                "'During the battle,'"
            )
        self.play_began = self.last_placed_in_play = False
        self.paragraph_in_play = None

    def _note_counts(self, words: list[Word]) -> None:
        """ "The defender takes 5 treasure tokens" says how many a later sentence places."""
        for word, noun in zip(words, words[1:] if not self.play_began else (), strict=False):
            if word.kind in ("FIGURE", "NUMBER") and word.value.isdecimal() and noun.kind == "NAME":
                self.steps.counts_mentioned[singular(noun.value)] = int(word.value)


def _with_its_player(told: Instruction) -> Instruction:
    """After "and then", a verb with no subject has the one before."""
    return told if told.who else replace(told, who=SAME_PLAYER)


def _in_words(step: Step, as_a_fallback: bool) -> str:
    if as_a_fallback:
        return f"if there is no such spot: {'; '.join(step.otherwise or ['anywhere'])}"
    count = (
        f"{step.count}" if step.at_least is None else f"{step.at_least} to {step.count or 'any'}"
    )
    by = f", by the {listing(step.by, 'and then the')}" if step.by else ""
    called = f" as the {step.name}" if step.name else ""
    rules = f": {'; '.join(step.rules)}" if step.rules else ""
    return f"{step.verb} {count} × {step.tag or step.kind}{called}{by}{rules}"
