"""YAML's punctuation as a Japanese keyboard types it: `　－　名前：ガイ` is `  - 名前: ガイ`.

Only punctuation is rewritten, never the inside of a value, and every line keeps its number.
"""

import re
import unicodedata
from collections.abc import Iterator

SPACES = " \t\u00a0\u3000"
SPACE = f"[{SPACES}]"
OPENERS = "[{［｛"
CLOSERS = "]}］｝"
COMMAS = ",，、､"

CODE_FENCE = re.compile(r"```\w*\s*")  # copied along with an example from a page or a chat
LEADING_TABS = re.compile(r"^\t+")
INDENTED_BY_SPACES = re.compile(r"[ \u00a0\u3000]+[^\s#＃]")
INDENT = re.compile("[ \u00a0\u3000]*")
# A wide dash needs no space after it, unless it could be a minus sign.
MARGIN = re.compile(rf"(?:[ \u00a0\u3000]|-(?={SPACE}|$)|[－−ー・](?!\d))*")
WIDE_MARGIN = re.compile(r"(?<![^\r\n])[ \t\u00a0-]*+[\u3000－−ー・]")
BLANK = re.compile(f"{SPACE}*")
COMMENT = re.compile(rf"(?<![^{SPACES}])[#＃]")
COLON = re.compile(r"：|:(?![\\/])")  # not the colon of C:\party.yaml
ANCHOR = re.compile(rf"[&!][^{SPACES}]*{SPACE}*")
PLAIN_KEY = re.compile(r"[^:：]*")
FLOW_KEY = re.compile(rf"[^:：{re.escape(COMMAS + CLOSERS)}]*")
FLOW_VALUE = re.compile(rf"[^{re.escape(COMMAS + CLOSERS)}]*")
QUOTED_REST = {'"': re.compile(r'(?:[^"\\]|\\.)*+"'), "'": re.compile(r"(?:[^']|'')*+'")}


def plain_readings(text: str) -> Iterator[str]:
    """`text` as plain YAML, where a full-width character in a margin takes two columns, and then one."""
    for wide_columns in (2, 1) if WIDE_MARGIN.search(text) else (2,):
        yield "\n".join(map(_Rewriter(wide_columns).rewrite, _lines(text)))


def commented_lines(text: str) -> list[str]:
    """The lines that have a comment, whole. A # within quotes or a `|` block starts none."""
    rewriter, found = _Rewriter(wide_columns=2), []
    for line in _lines(text):
        rewriter.rewrite(line)
        if rewriter.at <= rewriter.comment_at < len(line):
            found.append(line)
    return found


def _lines(text: str) -> list[str]:
    lines = ["" if CODE_FENCE.fullmatch(line) else line for line in re.split(r"\r\n?|\n", text)]
    if not any(map(INDENTED_BY_SPACES.match, lines)):  # beside spaces, a tab's width cannot be known
        lines = [LEADING_TABS.sub(lambda tabs: "  " * len(tabs[0]), line) for line in lines]
    return lines


class _Rewriter:
    def __init__(self, wide_columns: int) -> None:
        self.wide_columns = wide_columns
        # What one line leaves open for the next.
        self.brackets: list[str] = []
        self.wants_key = False
        self.quote = ""
        self.text_block_after: int | None = None  # the column that the lines of a `|` block are right of
        # The line in hand.
        self.line = ""
        self.at = 0
        self.comment_at = -1
        self.written: list[str] = []

    def rewrite(self, line: str) -> str:
        self.line, self.at, self.comment_at, self.written = line, 0, -1, []
        indent = self._narrow_margin(self._take(INDENT))
        if not line.strip(SPACES):
            return ""
        if self.text_block_after is not None and len(indent) > self.text_block_after:
            return indent + line[self.at :]
        self.text_block_after = None
        self.written.append(indent)
        if self.quote:
            self._copy_quoted()
        elif not self.brackets:
            self._block_line(len(indent))
        while self.brackets and not self._ended():
            self._flow_token()
        if not self._ended():
            self.written.append(" " + line[self.at : self.comment_at].strip(SPACES))
        return "".join(self.written)

    def _narrow_margin(self, margin: str) -> str:
        return "".join(
            (" " if mark in SPACES else "-").ljust(1 if mark in " -\u00a0" else self.wide_columns)
            for mark in margin
        )

    def _block_line(self, indent: int) -> None:
        dashes = self._narrow_margin(self._take(MARGIN))
        self.written.append(re.sub("-(?! )", "- ", dashes))
        if self.line.startswith("\t", self.at) and not dashes and not self._only_comment_left():
            self._copy(len(self.line))  # for the parser to refuse
            return
        self._block_value(indent, may_be_key=True)
        if colon := COLON.match(self.line, self.at):
            self.at = colon.end()
            self.written.append(": ")
            self._block_value(indent + len(dashes), may_be_key=False)

    def _block_value(self, column: int, may_be_key: bool) -> None:
        if self._ended():
            return
        if anchor := self._take(ANCHOR):
            self.written.append(anchor.rstrip(SPACES) + " ")
        if self._ended():
            return
        mark = self.line[self.at]
        if mark in "\"'":
            self._open_quote()
        elif mark in "[{" or (mark in OPENERS and self._reads_as_flow()):
            self._flow_token()
        elif self.line[self.at : self.comment_at].rstrip(SPACES) == "｜":
            self.text_block_after, self.at = column, self.comment_at
            self.written.append("|")
        elif may_be_key and mark not in "|>":
            self._copy_plain(PLAIN_KEY)
            if self.line.startswith((":\\", ":/"), self.at):
                self._copy(self.comment_at)
        else:
            self.text_block_after = column if mark in "|>" else None
            self._copy(self.comment_at)

    def _reads_as_flow(self) -> bool:
        """Whether a wide bracket opens a list or mapping, and not a title such as ［第1話］橋の上."""
        value = self.line[self.at : self.comment_at].rstrip(SPACES)
        return value[-1] in CLOSERS + COMMAS or not any(closer in value for closer in CLOSERS)

    def _flow_token(self) -> None:
        mark = self.line[self.at]
        if mark in "\"'":
            self._open_quote()
        elif mark in OPENERS + CLOSERS + COMMAS or (mark in ":：" and self.wants_key):
            self._flow_punctuation("," if mark in COMMAS else unicodedata.normalize("NFKC", mark))
        elif mark == "&":
            self.written.append(self._take(ANCHOR).rstrip(SPACES) + " ")
        else:
            self._copy_plain(FLOW_KEY if self.wants_key else FLOW_VALUE)

    def _flow_punctuation(self, mark: str) -> None:
        self.at += 1
        self.written.append(mark + " ")
        if mark in OPENERS:
            self.brackets.append(mark)
        elif mark in CLOSERS:
            self.brackets.pop()
        self.wants_key = mark in "{," and self.brackets[-1] == "{"

    def _open_quote(self) -> None:
        self.quote = self.line[self.at]
        self._copy(self.at + 1)
        self._copy_quoted()

    def _copy_quoted(self) -> None:
        closed = QUOTED_REST[self.quote].match(self.line, self.at)
        end = closed.end() if closed else len(self.line)
        self.written.append(self.line[self.at : end])
        self.at = end
        if closed:
            self.quote = ""
            self._take(BLANK)

    def _copy_plain(self, pattern: re.Pattern[str]) -> None:
        self.written.append(self._take(pattern, self.comment_at).rstrip(SPACES))

    def _copy(self, end: int) -> None:
        self.written.append(self.line[self.at : end].rstrip(SPACES))
        self.at = end

    def _take(self, pattern: re.Pattern[str], end: int | None = None) -> str:
        match = pattern.match(self.line, self.at, len(self.line) if end is None else end)
        taken = match[0] if match else ""
        self.at += len(taken)
        return taken

    def _only_comment_left(self) -> bool:
        return self.line[self.at :].lstrip(SPACES).startswith(("#", "＃"))

    def _ended(self) -> bool:
        """Skip spaces, and say whether nothing but a comment is left of the line."""
        self._take(BLANK)
        if self.comment_at < self.at:
            comment = COMMENT.search(self.line, self.at)
            self.comment_at = comment.start() if comment else len(self.line)
        return self.at == self.comment_at
