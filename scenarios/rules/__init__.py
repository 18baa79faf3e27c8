"""Rules as phrases. Each gives a finding, a mask, a region and its own wording."""

from scenarios.rules.bounds import Bounds, Relation
from scenarios.rules.combined import Either
from scenarios.rules.distance_limit import DistanceLimit
from scenarios.rules.fields import Phrases, as_phrases, joined, read_phrase_field
from scenarios.rules.known_names import KNOWN_WORDS, TERRAIN_TAGS, means_something, require_names
from scenarios.rules.phrases import how_it_was_read, read_phrase
from scenarios.rules.positions import At, Inside
from scenarios.rules.ranges import Range, cylinder_applies
from scenarios.rules.rule import Anchored, Rule, Rules, anchored, findings_for
from scenarios.rules.sentence_subjects import pieces_meant, subject_of_rule
from scenarios.rules.short_phrases import OPENER
from scenarios.rules.surfaces import HeightLimit, OnSurface, OnTopOf
from scenarios.rules.targets import How, Named, SameStep, singulars
from scenarios.rules.unwritten import STANDING, unwritten_rules
