"""The catalogues and the code that uses them agree, so that a rarely shown message cannot be broken."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from agronomist.library.signs import vocabulary
from agronomist.wording import languages
from agronomist.wording.catalogue import FOLDER, _entries

SOURCE = FOLDER.parents[1]
FILES = sorted(FOLDER.glob("*/*.ftl"))
FUNCTIONS = {"AND", "OR", "SENTENCES", "JOIN", "FIELD", "DATE", "CAPITAL", "LOWER", "NUMBER"}


class Uses(Visitor):
    def __init__(self, entry):
        self.variables, self.entries, self.functions = set(), set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.entries.add(node.id.name)

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.generic_visit(node)


def parsed(path):
    return FluentParser(with_spans=False).parse(path.read_text("utf-8")).body


@pytest.fixture(scope="module")
def english():
    entries = [entry for path in FOLDER.glob("en/*.ftl") for entry in parsed(path)]
    return {entry.id.name: Uses(entry) for entry in entries if isinstance(entry, ftl.Message)}


def variables(code, english):
    uses = english[code]
    return uses.variables.union(*(variables(other, english) for other in uses.entries)) - {"door"}


@pytest.fixture(scope="module")
def calls():
    """Each `say(...)` in the source and the templates: where, its code, and its argument names."""
    found = []
    for path in SOURCE.rglob("*.py"):
        text = path.read_text("utf-8")
        for node in ast.walk(ast.parse(text)) if "say(" in text else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "say":
                code = getattr(node.args[0], "value", None)
                found.append(
                    (f"{path.relative_to(SOURCE)}:{node.lineno}", code, {k.arg for k in node.keywords})
                )
    for path in SOURCE.rglob("*.jinja"):
        found += [
            (path.name, code, {None}) for code in re.findall(r'\bsay\("([\w-]+)"', path.read_text("utf-8"))
        ]
    return found


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_catalogue_is_valid_and_holds_its_own_area(path: Path, english):
    entries = parsed(path)
    assert [entry.content for entry in entries if isinstance(entry, ftl.Junk)] == []
    messages = [entry for entry in entries if isinstance(entry, ftl.Message)]
    assert [code for code, count in Counter(entry.id.name for entry in messages).items() if count > 1] == []
    for entry in messages:
        code, uses = entry.id.name, Uses(entry)
        assert {name.partition("-")[0] for name in (code, *uses.entries)} == {path.stem}, code
        assert uses.functions <= FUNCTIONS, code
        assert uses.variables - {"door"} <= variables(code, english), code


@pytest.mark.parametrize("language", languages()[1:])
def test_each_language_has_every_entry(language, english):
    entries = [entry for path in FOLDER.glob(f"{language}/*.ftl") for entry in parsed(path)]
    own = {entry.id.name: Uses(entry) for entry in entries if isinstance(entry, ftl.Message)}
    assert own.keys() == english.keys()
    assert [code for code in own if variables(code, own) != variables(code, english)] == []


def test_every_message_is_in_the_catalogue_with_the_values_that_it_needs(calls, english):
    assert [place for place, code, _ in calls if code not in english] == []
    assert [
        place for place, code, given in calls if None not in given and variables(code, english) - given
    ] == []


def test_every_entry_is_used(calls, english):
    used = {code for _, code, _ in calls}.union(*(uses.entries for uses in english.values()))
    used |= {message.code for sign in vocabulary().values() for message in (sign.name, sign.question)}
    assert [code for code in english if code not in used and not code.startswith(("label-", "list-"))] == []


def test_an_entry_parses_alone_as_it_does_in_its_file():
    parser = FluentParser(with_spans=False)
    for path in FILES:
        whole = [entry for entry in parsed(path) if isinstance(entry, ftl.Message | ftl.Term)]
        alone = map(parser.parse_entry, _entries(path.parent.name, path.stem).values())
        for one, other in zip(whole, alone, strict=True):
            assert one.equals(other, ignored_fields=["span", "comment"]), (path, one.id.name)
