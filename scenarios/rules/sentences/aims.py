"""What a sentence measures to, in the words that a short phrase has for it."""

from dataclasses import dataclass, replace

from lark import Token

from scenarios.rules.sentences.parsing import Node, UnreadError, branches, kind_of, tokens_of

# From the word that says most about how many are meant, to the one that says least.
_HOW = {
    "SAME": "same",
    "DIFFERENT": "different",
    "ONE": "one",
    "ALL": "all",
    "BOTH": "all",
    "EACH": "each",
    "ANY": "any",
    "EITHER": "any",
    "NEITHER": "any",  # conditions.py takes its negation
    "NEAREST": "nearest",
    "A": "a",
    "ANOTHER": "a",
    "THIS": "the",
    "THAT_ONE": "the",
    "THE": "the",
}
_OTHER = ("OTHER", "ANOTHER", "OTHERS")
_WHICH = {*_HOW, *_OTHER, "YOUR", "ENEMY", "FIGURE", "NUMBER"}
_PLACES = {
    "CENTRE": "centre",
    "CENTRE_LINE": "centre line",
    "EDGE": "edge",
    "CORNER": "corner",
    "QUARTER": "quarter",
    "HALF": "half",
    "ZONE": "deployment zone",
    "TERRITORY": "territory",
}
_THINGS = {
    "MARKER": "marker",
    "MODEL": "fighter",
    "TERRAIN": "terrain feature",
    "PLATFORM": "platform",
}
_IN_A_NAME = {
    *_THINGS,
    "NAME",
    "FIRST",
    "GROUP",
    "LONG",
    "COMPASS",
    "CENTRE",
    "CORNER",
    "HOME",
    "KEEP",
    "BASE",
}
_ALONE = ("TABLE", "FLOOR", "NO_MANS_LAND")
_SIDES = ("", "your", "enemy", "neutral", "player's", "attacker's", "defender's")
_COLOURS = ("red", "blue", "green", "white", "black")


@dataclass(frozen=True)
class Aim:
    said: Node | Token
    head: str  # the kind of its last noun
    noun: str
    how: str = ""  # a value of _HOW; "" with no such word, and "fixed" if `noun` is all of it
    whose: str = ""
    other: bool = False
    plural: bool = False
    one_to_each: bool = False  # "each" in "place one near each"
    part: str = ""  # "centre" or "edge", where it is only that part of the thing

    @property
    def is_a_place(self) -> bool:
        return self.head in (*_PLACES, *_ALONE, "POINT")

    @property
    def is_just_one(self) -> bool:
        is_several = self.plural or self.other or self.noun == "another of them"
        return self.how in ("", "the", "fixed") and not is_several

    def words(self, keeps_away: bool, negated: bool = False, is_inside: bool = False) -> str:
        """``negated``: the sentence says the opposite relation, with a "not"."""
        if self.how == "fixed":
            return self.noun
        if self.head in _ALONE:
            raise UnreadError("is not something to measure to", self.said)
        how = self._how(keeps_away, negated, is_inside)
        is_any_edge = self.noun == "edge" and not (self.whose or self.part)
        if is_any_edge and (how == "the" or (how == "every" and keeps_away)):
            return "the table edge"
        if not self.noun:
            return "all others" if how == "every" else f"{how} other"
        is_named = " " not in self.whose and self.whose not in _SIDES
        is_own = self.whose == "your" and (how == "the" or (self.is_a_place and "diff" not in how))
        if is_own or (is_named and how == "the"):
            how = ""
        words = [how, "other" if self.other else "", self.whose, self.noun]
        if self.whose == "your" and how:
            words[2] = "friendly"
        return " ".join(filter(None, [self.part and f"the {self.part} of", *words]))

    def words_after_not(self) -> str:
        """As in "not within any ruin"."""
        words = self.words(keeps_away=True, negated=True)
        return words.replace("every ", "any ", 1).replace("all others", "any other")

    def _how(self, keeps_away: bool, negated: bool, is_inside: bool) -> str:
        how = self.how
        if how == "same":
            raise UnreadError("is read only in 'no two in the same quarter'", self.said)
        if how == "different" and not negated:
            return "a different"
        if self.is_just_one or (how == "nearest" and self.noun == "edge"):
            return "the" if how or self.is_a_place or self.whose else ""
        if keeps_away:
            if how in ("one", "different") or (negated and how in ("all", "each")):
                raise UnreadError("could mean some one of them, or every one; say 'any'", self.said)
            return "every"
        if how == "all" or (self.other and (how == "each" or (how == "the" and self.plural))):
            return "every"
        if how == "each" and self.is_a_place and (is_inside or self.part):
            return "a different"
        if self.one_to_each and self.head != "EDGE":
            return "a different"
        if how == "each" and self.head == "EDGE" and not self.one_to_each:
            return "every"
        is_vague = how in ("each", "different", "counted") or (how == "nearest" and is_inside)
        if is_vague or (negated and how == "any" and self.other):
            raise UnreadError(
                "has two readings; say 'all', 'at least one' or 'a different'", self.said
            )
        return "any"


def aim_of(target: Node | Token, how: str = "") -> Aim:
    """``how`` is for one with no word such as "any" of its own."""
    match kind_of(target):
        case "POINT":
            return Aim(target, "POINT", f"({str(target).strip('( )')})", "fixed")
        case "EACH_OTHER" | "IT":
            return Aim(target, kind_of(target), str(target), "fixed")
    assert not isinstance(target, Token)
    if target.data == "of_them":
        return _of_them(target)
    inner = [aim_of(each) for each in branches(target, "phrase", "offset")]
    if target.data == "offset":
        length, way = (str(token) for token in target.children[:2])
        if "-" in _compass(way) or not inner[0].is_just_one:
            raise UnreadError("is not one spot that Inchwise can find", target)
        return Aim(target, "POINT", f"{length} {_compass(way)} of {inner[0].words(False)}", "fixed")
    if target.data == "excepting":
        return replace(inner[0], noun=f"{inner[0].noun} but {inner[1].words(False)}", how="any")
    aim = _noun_phrase(target, [])
    return replace(aim, how=aim.how or how)


def _of_them(target: Node) -> Aim:
    """The other models of the unit that is being set up are the step's other pieces."""
    if target.children == ["another", "of", "them"]:
        return Aim(target, "OF_THEM", "another of them", "fixed")
    aim = aim_of(target.children[0])
    if not (aim.other and aim.noun == "fighter" and tokens_of(target)[-1] == "unit"):
        raise UnreadError("is not something that Inchwise can measure to", target)
    if aim.how not in ("a", "one", "all", "each"):
        raise UnreadError("has two readings; say 'every' or 'at least one'", target)
    noun = "each other" if aim.how in ("all", "each") else "another of them"
    return Aim(target, "OF_THEM", noun, "fixed")


def _noun_phrase(phrase: Node, before: list[Token]) -> Aim:
    """``before`` has the words of "one of" or "each of", which belong to what follows."""
    words = [*before, *(t for t in phrase.children if isinstance(t, Token) and t.type != "OF")]
    inner = next(iter(branches(phrase, "phrase")), None)
    if inner and words[-1] in ("piece", "pieces", "area", "areas") and _is_terrain(inner):
        words.pop()
    if inner and all(word.type in _WHICH for word in words):
        return replace(_noun_phrase(inner, words), said=phrase)
    if inner is None or tokens_of(inner)[-1].type == "TABLE" == aim_of(inner).head:
        return _aim(phrase, words, of_the_table=inner is not None)
    if words[-1].type in ("CENTRE", "EDGE") and all(word.type in _WHICH for word in words[:-1]):
        return _part_of(aim_of(inner), words, phrase)
    if words[-1] in ("member", "members") and tokens_of(inner)[-1].type == "GROUP":
        how = next((how for kind, how in _HOW.items() if kind in (w.type for w in words)), "any")
        return replace(aim_of(inner), said=phrase, how=how)
    if [word.type for word in tokens_of(inner)] == ["YOUR", "GROUP"]:
        return replace(_aim(phrase, words), whose="your")
    rest = [word for word in tokens_of(inner) if word.type != "THE"]
    if words[-1].type == "NAME" and all(word.type == "NAME" for word in rest):
        aim = _aim(phrase, words)
        if aim.how in ("", "the") and not aim.other:  # the Doors of Doom
            names = " ".join(word for word in words if word.type not in _WHICH)
            aim = replace(aim, noun=names, plural=False) if not aim.whose else aim
        return replace(aim, noun=" ".join([aim.noun, "of", *rest]))
    raise UnreadError("is not something that Inchwise can measure to", phrase)


def _is_terrain(phrase: Node) -> bool:
    return tokens_of(phrase)[-1].type == "TERRAIN"


def _part_of(whole: Aim, words: list[Token], phrase: Node) -> Aim:
    if any(word.type not in ("THE", "A", "ANY", "NEAREST") for word in words[:-1]):
        raise UnreadError("is not one place; say 'the edge of' or 'the centre of'", phrase)
    if words[-1].type == "CENTRE" and whole.how == "fixed" and whole.head in _PLACES:
        return replace(whole, said=phrase, noun=f"the centre of {whole.noun}", part="centre")
    has_none = ("CENTRE", *_ALONE, *(["EDGE"] if words[-1].type == "EDGE" else []))
    if whole.part or whole.how == "fixed" or whole.head in has_none:
        raise UnreadError("is not something that Inchwise can measure to", phrase)
    return replace(whole, said=phrase, part=_PLACES[words[-1].type])


def _aim(phrase: Node, words: list[Token], of_the_table: bool = False) -> Aim:
    if len(words) > 1 and words[0].type in ("BOTH", "EITHER", "NEITHER") and words[1].type in _HOW:
        is_plural = _is_plural(words[-1])  # "both the ruins", but not "both the ruin and"
        words = words if is_plural and words[1].type == "THE" else words[1:]
    owner: list[Token] = []
    if marks := [n for n, word in enumerate(words) if word.type == "POSSESSIVE"]:
        owner, words = words[: marks[-1]], words[marks[-1] + 1 :]
    if _is_a_thing(owner) and [word.type for word in words] in (["CENTRE"], ["EDGE"]):
        return _part_of(_aim(phrase, owner), words, phrase)
    kinds = [word.type for word in (*owner, *words)]
    nouns = [word for word in words if word.type not in _WHICH]
    counted = {"FIGURE", "NUMBER"}.intersection(kinds)
    if counted and not {"THE", "ALL"}.intersection(kinds) and "1" not in words:
        raise UnreadError("counts things, and a rule can only ask for one or all", phrase)
    how = next((how for kind, how in _HOW.items() if kind in kinds), "")
    how = "one" if "1" in words and how != "different" else "a" if "any one" in words else how
    how = "one" if "some" in words else how
    other = any(kind in _OTHER for kind in kinds)
    how = "counted" if counted and how == "the" and not other else how  # the two towers
    aim = Aim(phrase, "", "", how, _whose(owner, words, phrase), other)
    if nouns and nouns[0].type in ("ROLE", "PLAYER") and len(nouns) > 1 and not aim.whose:
        aim, nouns = replace(aim, whose=_whose(nouns[:1], [], phrase)), nouns[1:]
    if not nouns:
        if aim.whose == "enemy" and words[-1].startswith("enem"):
            return replace(aim, head="MODEL", noun="fighter", plural=True)
        if not other or aim.whose or words[-1] in ("rest", "remainder"):
            raise UnreadError("is not something to measure to", phrase)
        return replace(aim, plural="OTHERS" in kinds)
    plural = any(_is_plural(word) for word in nouns[-1].split())
    uncounted = nouns[-1] in ("terrain", "scenery")
    aim = replace(aim, head=nouns[-1].type.replace("KEEP", "NAME"), plural=plural or uncounted)
    if aim.whose and (nouns in (["zone"], ["zones"]) or (nouns == ["side"] and of_the_table)):
        aim = replace(aim, head="HALF" if nouns == ["side"] else "ZONE")
    if aim.head in (*_PLACES, *_ALONE):
        return _place(aim, [noun for noun in nouns[:-1] if noun.type != "TABLE"])
    if nouns in (["owner"], ["controller"]) and aim.whose == "your":
        return replace(aim, head="NAME", noun=str(nouns[0]), whose="", how="the")
    is_a_name = all(noun.type in _IN_A_NAME for noun in nouns)
    if of_the_table or not is_a_name or aim.head in ("LONG", "COMPASS", "FIRST", "HOME"):
        raise UnreadError("is not something that Inchwise can measure to", phrase)
    if aim.head == "GROUP" and aim.whose and len(nouns) == 1:
        return replace(aim, head="MODEL", noun="fighter", plural=True)
    if aim.head == "MODEL" and aim.is_just_one and words[0] == "this":
        return replace(aim, noun=" ".join(words), how="fixed")  # a name, for a choice to give
    if aim.head == "MODEL" and aim.is_just_one and len(nouns) == 1:
        raise UnreadError("does not say which one; give its name", phrase)
    if aim.is_just_one and not aim.whose and len(nouns) > 1:
        return replace(aim, noun=" ".join(nouns))  # a name, which must stay as it is
    last = singular(nouns[-1]) if plural else nouns[-1]
    if aim.head in _THINGS and last != "token":
        last = _THINGS[aim.head]
    return replace(aim, noun=" ".join([*nouns[:-1], last]))


def _is_a_thing(owner: list[Token]) -> bool:
    """As in "the tower's edge", and not "red's edge"."""
    things = ("NAME", "PLATFORM", "TERRAIN", "ZONE")
    return bool(owner) and owner[-1].type in things and owner[-1] not in _COLOURS


def _whose(owner: list[Token], words: list[Token], phrase: Node) -> str:
    """``owner`` has the words before an "'s", and ``words`` those after it."""
    kinds = [word.type for word in (*owner, *words)]
    said = [word for word in owner if word.type not in (*_HOW, "YOUR", "POSSESSIVE")]
    pattern = [word.type for word in said]
    if pattern[-1:] in (["PLAYER"], ["GROUP"], ["NEUTRAL"]) and len(pattern) > 1:
        pattern[-1] = "PLAYER"
    if pattern in ([], ["TABLE"], ["ENEMY"], ["ENEMY", "PLAYER"]):
        return "enemy" if "ENEMY" in kinds else "your" if "YOUR" in kinds else ""
    is_a_role = pattern == ["ROLE"] or said[0] in ("attacking", "defending")
    if "ENEMY" in kinds or (pattern[0] in ("NAME", "ROLE") and "YOUR" in kinds[: len(owner)]):
        pattern = []
    if is_a_role and pattern in (["ROLE"], ["NAME", "PLAYER"]):
        return f"{role_of(said[0])}'s"
    if pattern in (["NAME"], ["NAME", "PLAYER"]):
        return f"{said[0]}{' player' if len(pattern) > 1 else ''}'s"
    if pattern in (["PLAYER"], ["GROUP"], ["NEUTRAL"]):
        several = {"ANY", "EITHER", "NEITHER", "EACH", "BOTH", "ALL", "A"} & {*kinds[: len(owner)]}
        is_of_all = "YOUR" not in kinds and (_is_plural(owner[-1]) or len(owner) == 1)
        return "player's" if several or is_of_all else "your"
    raise UnreadError("does not say whose it is in a way that Inchwise knows", phrase)


def _place(aim: Aim, before: list[Token]) -> Aim:
    """With the words before its last noun, which say which one it is."""
    aim = replace(aim, noun=_PLACES.get(aim.head, ""))
    if aim.other:
        raise UnreadError("does not say which is the first one", aim.said)
    if aim.whose and aim.head in ("CENTRE", "CENTRE_LINE", *_ALONE):
        raise UnreadError("is not a place that Inchwise knows", aim.said)
    if before and before[-1].type == "HOME" and (aim.whose or not aim.is_just_one):
        aim, before = replace(aim, whose=aim.whose or "player's"), before[:-1]
    if not before:
        return aim
    word, kind = str(before[0]), before[0].type
    if len(before) > 1:
        kind = ""
    if kind == "LONG" and aim.head in ("EDGE", "CENTRE_LINE"):
        return replace(aim, noun=f"{'long' if word[0] == 'l' else 'short'} {aim.noun}")
    if kind == "RUNNING" and aim.head == "CENTRE_LINE":
        return replace(aim, noun=f"{'north-south' if word[0] == 'n' else 'east-west'} {aim.noun}")
    if kind == "NEUTRAL" and aim.head == "EDGE" and not aim.whose:
        return replace(aim, whose="neutral")
    if kind == "PLATFORM" and aim.head in ("EDGE", "CENTRE"):
        return replace(aim, head=kind, noun="platform", part=aim.noun)
    if kind == "NAME" and aim.head in ("ZONE", "TERRITORY") and not aim.whose:
        return replace(aim, whose=f"{word}'s")
    heads = ("CORNER", "QUARTER") if "-" in _compass(word) else ("EDGE", "HALF")
    if kind == "COMPASS" and aim.head in heads and not aim.whose:
        return replace(aim, noun=f"the {_compass(word)} {aim.noun}", how="fixed")
    raise UnreadError("is not a place that Inchwise knows", aim.said)


def role_of(word: str) -> str:
    return "attacker" if word.startswith("attack") else "defender"


def _compass(word: str) -> str:
    """``northwestern`` is ``north-west``."""
    return "-".join(way for way in ("north", "south", "east", "west") if way in word)


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is", "'s"))


def singular(noun: str) -> str:
    if noun.endswith("ies"):
        return noun[:-3] + "y"
    if noun.endswith(("xes", "sses", "shes", "rches", "tches", "nches")):
        return noun[:-2]
    return noun[:-1] if _is_plural(noun) else noun
