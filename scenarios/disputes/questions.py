"""Reading a question: who it is about, and the clauses that must all hold."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from scenarios.board import Piece, Scene, spot
from scenarios.disputes.piece_names import bare_name, require_on_table
from scenarios.model import Layout
from scenarios.rules.known_names import means_something
from scenarios.rules.phrases import LONGEST_PHRASE, read_phrase
from scenarios.rules.places import ENEMY, YOUR
from scenarios.rules.rule import Rule
from scenarios.rules.sentence_subjects import pieces_meant, subject_of_rule
from scenarios.rules.short_phrases import ANY_OPENER
from scenarios.rules.target_words import read_target
from scenarios.rules.targets import How, Kind, Target
from scenarios.text import InputError

_SIGHT = (
    r"(?P<cover>in cover (?:from|against) )|(?P<visible>visible (?:to|from) )|(?P<sees>can see )"
)
_OPENER = rf"(?:{ANY_OPENER}|(?:visible|can see)\b)"
_HAS_A_VERB = (
    r"(?i)\b(?:must|may|can(?! see)|cannot|should|shall|placed?|places|set up|deploy\w*)\b(?! zone)"
)
_EXAMPLE = 'such as: a1 within 3" of t1'
_NOBODY = spot("", (0.0, 0.0), "")


@dataclass(frozen=True)
class Sight:
    """A clause about cover or visibility. No setup is held to one, so it is not a Rule."""

    text: str
    target: Target
    asks: str  # "cover" from the target, "visible" to it, or whether the subject "sees" it

    @property
    def names(self) -> tuple[str, ...]:
        return self.target.names


Clause = Rule | Sight


class Question(NamedTuple):
    subjects: tuple[Piece, ...]
    every: bool  # it must hold for every subject, rather than for some one
    clauses: tuple[Clause, ...]


def bare_question(question: str) -> str:
    """The question without its "is" and its question mark."""
    if len(question) > LONGEST_PHRASE:
        raise InputError(f"a question is over the limit of {LONGEST_PHRASE} characters")
    text = " ".join(question.split()).rstrip("?. ")
    text = re.sub(r"(?i)^can (.+?) see (.+)", r"\1 can see \2", text)
    text = re.sub(rf"(?i)\b(?:is|are) (?:it |they )?(?={_OPENER})", "", text)
    return re.sub(r"(?i)^(?:is|are) (?:there )?", "", text)


def read_question(question: str, layout: Layout, scene: Scene) -> Question:
    text = bare_question(question)
    clauses: tuple[Clause, ...]
    if _is_a_sentence(text, layout, scene):
        clauses = rules = read_phrase(question.rstrip("? "))
        subjects, every = tuple(pieces_meant(rules[0], scene)), True
        if not subjects:
            about = subject_of_rule(rules[0])
            require_on_table(about.noun if about else "", layout, scene)
            raise InputError(f"nothing on the table is what '{text}' is about; start with a name")
    else:
        who, phrase = _split(text, layout, scene)
        subjects, every = _subjects(who, layout, scene)
        enemy = r"(?i)\benem(?:y|ies)\b(?= and |,|$| horizontally| vertically)"
        clauses = _clauses(re.sub(enemy, "enemy fighter", phrase))
    for clause in clauses:
        for name in clause.names:
            _require(name, layout, scene)
    return Question(subjects, every, clauses)


def _is_a_sentence(text: str, layout: Layout, scene: Scene) -> bool:
    """Whether it is a rule as printed, and not a name that has such a word: Place of Power."""
    opening = re.split(rf"(?i) (?={_OPENER})", text)[0]
    ids = {bare_name(thing.id) for thing in (*layout.things, *scene.everything())}
    if bare_name(opening) in ids or scene.named(opening):
        return False
    return bool(re.search(_HAS_A_VERB, text) or re.match(r"(?i)(no|none|neither) ", text))


def _split(text: str, layout: Layout, scene: Scene) -> tuple[str, str]:
    """Who, and the phrase. A name may itself hold a word that opens a phrase: Man in Black."""
    splits = [
        (text[: found.start()], text[found.end() :])
        for found in re.finditer(rf"(?i) (?={_OPENER})", text)
    ]
    ids = {bare_name(thing.id) for thing in (*layout.things, *scene.everything())}
    named = [split for split in splits if bare_name(split[0]) in ids]
    if named:
        return named[-1]
    if re.match(rf"(?i){_OPENER}", text):
        raise InputError(f"a question starts with what it is about, {_EXAMPLE}")
    if not splits:
        if phrase := text.partition(" ")[2]:
            read_phrase(phrase)  # says what is wrong with it
        raise InputError(f"a question is a name and then a rule, {_EXAMPLE}")
    return splits[0]


def _subjects(who: str, layout: Layout, scene: Scene) -> tuple[tuple[Piece, ...], bool]:
    require_on_table(who, layout, scene)
    if named := scene.named(who) or scene.named(bare_name(who)):
        return named, True
    targets = [_target(words) for words in re.split(r"(?i),? and |, (?!\d)", who)]
    subjects: dict[str, Piece] = {}
    for target in targets:
        if isinstance(target, Kind) and (target.whose in (YOUR, ENEMY) or not target.noun):
            raise InputError(f"'{who}' could be anybody's; name a side, such as 'any attacker'")
        for name in target.names:
            _require(name, layout, scene)
        found = target.anchors(_NOBODY, scene)
        if not found:
            raise InputError(f"nothing on the table is '{who}'")
        subjects.update((piece.id, piece) for piece in found)
    some = [isinstance(target, Kind) and target.how is not How.EVERY for target in targets]
    if any(some) and len(targets) > 1:
        raise InputError(f"'{who}' is more than one question; ask them one at a time")
    return tuple(subjects.values()), not any(some)


def _target(words: str) -> Target:
    return read_target(re.sub(r"\bthe ", "", words.casefold()))


def _require(name: str, layout: Layout, scene: Scene) -> None:
    require_on_table(name, layout, scene)
    if not means_something(name, scene):
        scene.find(name)  # raises, and offers the nearest name


def _clauses(phrase: str) -> tuple[Clause, ...]:
    if not re.search(r"(?i)\b(in cover|visible|can see)\b", phrase):
        return read_phrase(phrase)
    if re.search(r"(?i)\b(not|never|neither|nor|or)\b", phrase):
        raise InputError("ask about cover or sight without 'not' and 'or'")
    clauses: list[Clause] = []
    parts = re.split(rf"(?i)(?:,? and|,) (?={_OPENER})", phrase)
    for part in parts:
        if found := re.match(rf"(?i){_SIGHT}", part):
            clauses += [
                Sight(found[0] + words, _target(words), str(found.lastgroup))
                for words in re.split(r"(?i),? and |, ", part[found.end() :])
            ]
        elif re.match(r"(?i)(in cover|visible|can see)\b", part):
            raise InputError(f"'{part}' needs a fighter: 'in cover from a1' or 'visible to a1'")
        else:
            clauses += read_phrase(part)
    return tuple(clauses)
