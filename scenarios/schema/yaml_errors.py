"""What YAML objects to, in a player's words and at the line where it can be mended."""

import re

import yaml

from scenarios.schema.limits import too_deep
from scenarios.text import Fault

_MENDS = {
    "unexpected ':'": "a colon needs a space after it",
    "mapping values are not": "a key is out of line with its neighbours, the colon above lacks "
    "a space after it, or text with a colon in it needs quotes",
    "could not find expected ':'": "this line needs a colon, then a space, after its key",
    "expected ',' or ']'": "a comma is missing, or a [ is never closed",
    "expected ',' or '}'": "a comma is missing, or a { is never closed",
    "node content": "a value is missing, or there is a comma or bracket too many",
    "Unicode character escape": "this \\u escape is only half of a character",
    "hex": "inside double quotes a backslash starts an escape; write / or drop the quotes",
    "escape": "inside double quotes a backslash starts an escape; write / or drop the quotes",
    "quoted scalar": "a quote opens here and never closes",
    "cannot start any token": "a value that starts with @, % or ` needs quotes",
    "block": "this line is out of line with its neighbours, or has a stray quote or bracket",
}


def syntax_fault(error: yaml.YAMLError, text: str) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        code = getattr(error, "character", 0)
        line = text.count("\n", 0, max(text.find(chr(code)), 0))
        return Fault(f"this is not text: it has the control character U+{code:04X}", line=line)
    said = f"{error.context} {error.problem}"
    if "nesting depth" in said:  # libyaml looks ahead, and may meet its own limit first
        return Fault(str(too_deep()), line=error.problem_mark.line)
    lines = text.rstrip().split("\n")
    line = min(error.problem_mark.line, len(lines) - 1)
    # Where something is left open, the fault is there and not where YAML gave up.
    left_open = re.search("quoted scalar|simple key|flow (sequence|mapping)", said)
    if left_open and error.context_mark and not _is_json_style(lines, error.context_mark.line):
        line = min(error.context_mark.line, line)
    cause = next((mend for sign, mend in _MENDS.items() if sign in said), str(error.problem))
    if remarks := [n for n in range(line + 1) if lines[n].lstrip().startswith("//")]:
        line, cause = remarks[0], "a comment starts with #, not //"
    elif re.match(r" *\t", lines[line]) and "flow" not in said:
        cause = "this line is indented with a tab; use spaces"
    elif re.match(r" *([–—•] |-[{\[a-zA-Z])", lines[line]):
        cause = "an entry of a list starts with a plain - and then a space"
    elif re.search(r'[-:\[,] *"[^"]*[0-9¼-¾]"(?! *(?:[:,\]}#]|$))', lines[line][:1000]):
        cause = 'an inch mark ends the "quotes" around it; they are not needed, so drop them'
    return Fault(f"this is not valid YAML or JSON: {cause}", line=line)


def _is_json_style(lines: list[str], opening: int) -> bool:
    """Whether that line ends with its bracket, so that the entries stand on the lines below."""
    return "".join(lines[opening : opening + 1]).rstrip().endswith(("[", "{"))
