"""YAML text into a tree of nodes, within limits that keep any file quick to read."""

import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from gunbai.files.document import BadFile, Fault, Node, Scalar
from gunbai.files.punctuation import plain_readings
from gunbai.files.text import MOST_BYTES
from gunbai.files.yaml_events import events_of, kind_of
from gunbai.locale import N_, translator
from gunbai.schema.problems import quoted

_ = translator("files")

MOST_NODES = 100_000
MOST_LINES = 100_000
MOST_FILES = 500
DEEPEST = 32
CHARACTERS_A_NODE = 100  # long text counts for more, so that aliases cannot multiply it without end
MERGE_KEY = "<<"
STARTS = ("Scalar", "Alias", "SequenceStart", "MappingStart")
ENDS = ("SequenceEnd", "MappingEnd")

# Only what reads back as it was typed becomes a number: a name such as 007 stays text.
NUMBER = re.compile(r"(0|-?[1-9][0-9]{0,14})(\.[0-9]{0,3}[1-9])?")
WORDS: dict[str, Scalar] = {"": None, "~": None, "null": None, "true": True, "false": False}

# The parser's complaints, by a phrase of theirs, as what to do about them.
MENDS = {
    "'\\t'": N_("There is a tab here. Indent with spaces, as on the other lines."),
    "flow sequence": N_("The “[” on line {opened} needs its “]”, and commas between its items."),
    "flow mapping": N_("The “{{” on line {opened} needs its “}}”, and commas between its items."),
    "quoted scalar": N_("The quotation on line {opened} is not closed, or has a “\\” that should be “/”."),
    "mapping values": N_("Check the indentation here and just above. Put a value that has a “:” in quotes."),
    "simple key": N_("Line {opened} needs a “:” after its key."),
    "block": N_("This line does not line up with those above it. Check its indentation."),
}
OTHER_MEND = N_("This is not valid YAML. Put a value that starts with a symbol in quotes.")


class _Read(NamedTuple):
    node: Node
    size: int
    depth: int


class YamlReader:
    """Reads an encounter and the files that it names, under one limit on their size.

    `faults` gathers those that leave the tree usable, so that they can be listed with the rest.
    """

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._size = self._characters = self._lines = self._files = 0
        self._source = ""
        self._events: Iterator[Any] = iter(())
        self._anchors: dict[str, _Read] = {}

    def read(self, text: str, source: str) -> Node:
        """A full-width space indents by two columns, as it looks; or by one, if only that makes YAML."""
        self._source = source
        self._count_text(text)
        size, faults = self._size, list(self.faults)
        failures = []
        for plain in plain_readings(text.lstrip("\ufeff")):
            self._size, self.faults, self._anchors = size, list(faults), {}
            try:
                with warnings.catch_warnings(action="ignore"):
                    return self._document(plain)
            # The parser asserts its YAML version, and lets `chr` refuse an escape.
            except (YAMLError, AssertionError, ValueError, OverflowError) as error:
                if isinstance(error, BadFile):
                    raise
                failures.append(self._syntax_fault(error, plain))
        raise BadFile([max(failures, key=lambda fault: fault.line)])

    def _document(self, text: str) -> Node:
        self._events = events_of(text)
        root = Node(None, self._source, 1)
        for event in self._events:
            if kind_of(event) in STARTS:
                node = self._node(event, 1).node
                if root.value is None:
                    root = node
                elif node.value is not None:
                    raise BadFile(
                        [node.fault(_("A second document starts here. Keep one encounter in a file."))]
                    )
        return root

    def _node(self, event: Any, level: int) -> _Read:
        here = Node(None, self._source, event.start_mark.line + 1)
        kind = kind_of(event)
        if kind == "Alias":
            if event.anchor not in self._anchors:
                message = _(
                    "No “&{name}” comes before this “*{name}”. Put text that starts with “*” in quotes."
                )
                raise BadFile([here.fault(message.format(name=event.anchor))])
            read = self._anchors[event.anchor]
            self._count(read.size, level + read.depth - 1, here)
            return read
        before = self._size
        if kind == "Scalar":
            self._count(1 + len(event.value) // CHARACTERS_A_NODE, level - 1, here)
            text_line = here.line + 1 if event.style == "|" else 0
            node, depth = Node(self._scalar(event), here.source, here.line, text_line), 0
        else:
            self._count(1, level, here)
            children = list(self._children(level))
            nodes = [child.node for child in children]
            node = Node(nodes if kind == "SequenceStart" else self._mapping(nodes), here.source, here.line)
            depth = 1 + max((child.depth for child in children), default=0)
        read = _Read(node, self._size - before, depth)
        if event.anchor:
            self._anchors[event.anchor] = read
        return read

    def _children(self, level: int) -> Iterator[_Read]:
        for event in self._events:
            if kind_of(event) in ENDS:
                return
            yield self._node(event, level + 1)

    def _scalar(self, event: Any) -> Scalar:
        text: str = event.value
        if re.search("[\ud800-\udfff]", text):  # from an escape: JSON writes an emoji as two halves
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if event.style or event.tag:
            return text if text.strip() else None
        if number := NUMBER.fullmatch(text):
            return float(text) if number[2] else int(text)
        return WORDS.get(text.lower(), text)

    def _mapping(self, keys_and_values: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
            word = str(key.value)
            if key.value is None or isinstance(key.value, list | dict):
                self.faults.append(key.fault(_("A key is wanted before the “:”, as a plain word.")))
            elif word == MERGE_KEY:
                merged = self._merged(value) | merged
            elif word in own:
                message = _(
                    "{key} is already given on line {line}. Remove one, or start a new item with “- ”."
                )
                self.faults.append(key.fault(message.format(key=quoted(word), line=own[word].line)))
            else:
                own[word] = Node(value.value, value.source, key.line, value.text_line)
        return merged | own

    def _merged(self, sources: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in sources.as_list():
            if isinstance(source.value, dict):
                merged = source.value | merged
            else:
                self.faults.append(source.fault(_("“<<” takes keys and values, such as “<<: *goblin”.")))
        return merged

    def _count_text(self, text: str) -> None:
        self._characters += len(text)
        self._lines += max(text.count("\n"), text.count("\r"))
        self._files += 1
        if self._characters > MOST_BYTES or self._lines > MOST_LINES or self._files > MOST_FILES + 1:
            message = _(
                "There is too much to read: the limits are 1 MiB, {lines:,} lines and {files} party files, "
                "counting a file each time that it is named."
            )
            raise BadFile([Fault(self._source, 0, message.format(lines=MOST_LINES, files=MOST_FILES))])

    def _count(self, size: int, depth: int, here: Node) -> None:
        self._size += size
        if depth > DEEPEST:
            raise BadFile(
                [here.fault(_("The nesting is too deep: the limit is {limit} levels.").format(limit=DEEPEST))]
            )
        if self._size > MOST_NODES:
            message = _("There are too many values: the limit is {limit:,}, counting what aliases repeat.")
            raise BadFile([here.fault(message.format(limit=MOST_NODES))])

    def _syntax_fault(self, error: Exception, text: str) -> Fault:
        if isinstance(error, ReaderError):
            message = _("There is a control character (U+{code:04X}) here. Remove it.")
            return Fault(
                self._source, text.count("\n", 0, error.position) + 1, message.format(code=error.character)
            )
        if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
            return Fault(self._source, 0, _(OTHER_MEND))
        complaint = f"{error.context} {error.problem}"
        mend = next((mend for phrase, mend in MENDS.items() if phrase in complaint), OTHER_MEND)
        opened = (error.context_mark or error.problem_mark).line + 1
        line = opened if "{opened}" in mend else error.problem_mark.line + 1
        return Fault(self._source, line, _(mend).format(opened=opened))


def read_yaml(text: str, source: str) -> Node:
    """A text that names no other file. Raises `BadFile` for any fault."""
    reader = YamlReader()
    document = reader.read(text, source)
    if reader.faults:
        raise BadFile(reader.faults)
    return document
