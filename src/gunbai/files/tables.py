"""Tables in pasted text: each cell is read with the labels of its row and its column."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gunbai.core.blocks import NAME, UNLABELLED, Field, Holds
from gunbai.files.labels import NOISE, LabelFinder, plain
from gunbai.schema.blocks import DASH, SIGNED
from gunbai.schema.words import Vocabulary

LONGEST_ROW = 1000
FEWEST_COLUMNS_OF_A_RECORD = 3
RULE = re.compile(r"[-=+|:｜─-╿\s]+")
VALUE = re.compile(rf"{SIGNED}|{DASH}(?:/|$)")
# Beside its dice and its growth, a number has its total under one of these.
TOTAL = Vocabulary(
    {
        True: [
            "total",
            "合計",
            "計",
            "総計",
            "value",
            "値",
            "数値",
            "現在値",
            "score",
            "能力値",
            "level",
            "レベル",
            "Lv",
        ]
    }
)


def _between_bars(line: str) -> list[str]:
    return re.split("[|｜]", line.strip().removeprefix("|").removesuffix("|"))


def _between(mark: str) -> Callable[[str], list[str]]:
    return lambda line: next(csv.reader([line], delimiter=mark))


SPLITTERS = (
    _between("\t"),
    _between_bars,
    _between(","),
    _between(";"),
    re.compile("[/／]").split,
    str.split,
)


@dataclass(frozen=True)
class Cell:
    typed: str = ""
    text: str = ""
    key: str | None = None  # if it is a label, and no more

    @property
    def is_value(self) -> bool:
        return VALUE.match(self.text) is not None

    @property
    def is_total(self) -> bool:
        return TOTAL.get(self.text.strip("=: ")) is not None


def pasted_fields(lines: list[str], finder: LabelFinder) -> Iterator[Field]:
    """Every field of a text, in order, whether it stands in a table or on a line."""
    table: _Table | None = None
    rows = [
        (number, line) for number, line in enumerate(lines, 1) if not RULE.fullmatch(line) or not line.strip()
    ]
    for (number, line), (_next, below) in zip(rows, [*rows[1:], (0, "")], strict=False):
        headed = _Table.headed_by(line, below, number, finder)
        if table and not headed and table.takes(line, number):
            continue
        if table:
            yield from table.fields()
        table = headed
        if not table and line.strip():
            yield from finder.fields(line, number)
    if table:
        yield from table.fields()


class _Table:
    def __init__(self, split: Callable[[str], list[str]], finder: LabelFinder) -> None:
        self.split = split
        self.finder = finder
        self.header: list[Cell] = []
        self.found: list[Field] = []
        # The cells that might give one number, each with the word that tells it from the others.
        self.rivals: dict[tuple[str, int], list[tuple[Cell, Field]]] = defaultdict(list)

    @classmethod
    def headed_by(cls, line: str, below: str, number: int, finder: LabelFinder) -> "_Table | None":
        """A header has labels that lack their numbers, and the line below it has some."""
        if not re.search(r"\d", below) or max(len(line), len(below)) > LONGEST_ROW:
            return None
        split = next((split for split in SPLITTERS if len(split(line)) > 1), None)
        if split is None:
            return None
        table = cls(split, finder)
        return table if table._take_header(table._cells(line), below, number) else None

    def takes(self, line: str, number: int) -> bool:
        """Read the line, if it is a row."""
        cells = self._cells(line) if len(line) <= LONGEST_ROW else []
        header = self._header_over(cells)
        if header is not None:
            self._read_row(cells, [*header, *[Cell()] * len(cells)], number)
        return header is not None

    def fields(self) -> list[Field]:
        """Rivals of which none is the total all stay, to be refused as a number given twice."""
        parts = set()
        for rivals in self.rivals.values():
            if any(word.is_total for word, _field in rivals):
                parts |= {field for word, field in rivals if not word.is_total}
        return [field for field in self.found if field not in parts]

    def _cells(self, line: str) -> list[Cell]:
        texts = [(typed.strip(), plain(typed)) for typed in self.split(NOISE.sub("", line))]
        return [Cell(typed, text, self.finder.key_of(text)) for typed, text in texts]

    def _holds(self, cell: Cell, *kinds: Holds) -> bool:
        return cell.key is not None and self.finder.labels[cell.key].holds in kinds

    def _is_single_number(self, cell: Cell) -> bool:
        return self._holds(cell, Holds.NUMBER) and not self.finder.labels[str(cell.key)].repeats

    def _take_header(self, cells: list[Cell], next_line: str, number: int) -> bool:
        heads = [cell for cell in cells if cell.is_total or self._holds(cell, Holds.NUMBER, Holds.NOTHING)]
        if not heads:
            return False
        self.header, below = cells, self._cells(next_line)
        # A name may stand in a corner of the header, with its label, above more such pairs.
        for place, (label, value, under) in enumerate(
            zip(cells, cells[1:], [*below, *[Cell()] * len(cells)], strict=False)
        ):
            if label.key == NAME and value.text and not value.key and (under.key or not under.text):
                self._add(label, value, number)
                self.header = [*cells[:place], Cell(), Cell(), *cells[place + 2 :]]
        if any(re.search(f"[0-9:]|={DASH}", cell.text) for cell in self.header):
            return False
        return self._header_over(below) is not None and any(cell.is_value for cell in below)

    def _header_over(self, cells: list[Cell]) -> list[Cell] | None:
        """The header, lined up with a row. Spaces show no empty cell, so there the row's shape tells."""
        header = self.header
        if min(len(header), len(cells)) < 2 or not any(cell.text for cell in cells):
            return None
        if self.split is not str.split:
            return header
        if not cells[1].is_value and not any(cell.key == NAME for cell in header):
            return None
        if self._is_single_number(cells[0]) and not self._is_single_number(header[0]):
            # 能力値 ボーナス stands over 器用度 20 +3.
            return [Cell(), *header] if header[1].key and not header[1].is_total else header
        spare = len(cells) - len(header)
        if spare == 1 and not cells[0].is_value:
            return [Cell(), *header]
        if spare == -1 and cells[0].is_value and not self._holds(header[0], Holds.NUMBER):
            return header[1:]
        return header if spare == 0 else None

    def _read_row(self, cells: list[Cell], header: list[Cell], number: int) -> None:
        """A value belongs to the label on its left, or else to the one above it."""
        is_record = (
            len({cell.key for cell in header if self._is_single_number(cell)}) >= FEWEST_COLUMNS_OF_A_RECORD
        )
        record = number if any(cell.key == NAME for cell in header) else 0
        left, served = Cell(), False
        for place, (cell, above) in enumerate(zip(cells, header, strict=False)):
            if not cell.text:
                continue
            wants_words = self._holds(above, Holds.WORDS, Holds.EITHER, Holds.REMARKS)
            if left.key and not served and not (cell.key or self._holds(left, Holds.NUMBER)):
                self._add(left, cell, number)
                left = Cell()
            elif not place and cell.is_total and header[1].key:
                left = Cell(cell.typed, cell.text)
            elif cell.key and not (wants_words and record):
                self._close(left, served, number)
                left, served = cell, False
            elif cell.is_value or (place and (above.is_total or self._holds(above, Holds.NUMBER))):
                self._value(cell, left, above, served, is_record, record, number)
                served = True
            else:
                self._close(left, served, number)
                left, served = Cell(cell.typed, cell.text), False
                if wants_words or (above.key and not is_record):
                    self._add(above, cell, number)
                    served = True
        self._close(left, served, number)

    def _value(
        self, cell: Cell, left: Cell, above: Cell, served: bool, is_record: bool, record: int, number: int
    ) -> None:
        if left.key and not self._is_single_number(left) and self._is_single_number(above):
            self._add(left, cell, number, of=above)
        elif left.key and not (served and above.key and not above.is_total):
            self.rivals[left.key, number].append((above, self._add(left, cell, number)))
        elif above.key and is_record and self._is_single_number(above):
            self.rivals[above.key, record].append((left, self._add(above, cell, number)))
        elif above.key:
            self._add(above, cell, number, of=left)
        else:
            typed = " ".join(filter(None, [above.typed or left.typed, cell.typed]))
            self.found.append(Field(UNLABELLED, "", plain(typed), typed, number))

    def _close(self, left: Cell, served: bool, number: int) -> None:
        """A cell that no value followed is read as a line would be."""
        if left.text and not served:
            self.found += self.finder.fields(left.typed, number)

    def _add(self, label: Cell, value: Cell, number: int, of: Cell | None = None) -> Field:
        field = Field(str(label.key), label.text, value.text, value.typed, number, of.text if of else "")
        self.found.append(field)
        return field
