"""Combatants as pieces, holding only what may be seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gunbai.core.combatant import Side
from gunbai.core.game import Encounter
from gunbai.core.referee import Referee
from gunbai.files.printable import printable
from gunbai.schema.encounter import numbered

# Both tools would put a value in place of {label}.
WIDE_BRACES = str.maketrans("{}", "｛｝")


@dataclass(frozen=True)
class Gauge:
    label: str
    value: int
    most: int


@dataclass(frozen=True)
class Piece:
    name: str
    side: Side
    dice_bot: str
    palette: Sequence[str]
    initiative: int = 0
    gauges: Sequence[Gauge] = ()  # life, and then mind if it has any
    numbers: Sequence[tuple[str, str]] = ()
    memo: str = ""


def pieces_of(
    source: Encounter | Referee, reveal: bool, names: Mapping[int, str] | None = None
) -> list[Piece]:
    """Unless `reveal`, a foe is only a name, and the true one only if the party has identified it."""
    game, fight = source.game, source.opening if isinstance(source, Encounter) else source.fight
    everyone = [fight.combatant(index) for index in range(fight.headcount())]
    sheets = [game.piece_sheet(fight, one.index) for one in everyone]
    if names is None:
        known = [reveal or one.side is Side.PARTY or fight.identified & one.bit for one in everyone]
        called = [one.name if known[one.index] else sheets[one.index].unknown_name for one in everyone]
        names = dict(enumerate(numbered(called)))
    pieces = []
    for index, name in names.items():
        one, sheet = everyone[index], sheets[index]
        if one.side is Side.ENEMIES and not reveal:
            pieces.append(Piece(name, one.side, sheet.dice_bot, [sheet.plain_roll]))
            continue
        summary = game.summarize(fight, index)
        gauges = [
            Gauge(sheet.life_label, one.life, one.max_life),
            Gauge(sheet.mind_label, one.mind, one.max_mind),
        ]
        labels = numbered([label for label, _value in summary.numbers])
        numbers = [(label, value) for label, (_label, value) in zip(labels, summary.numbers, strict=True)]
        palette = [f"{command} {printable(use).translate(WIDE_BRACES)}" for command, use in sheet.palette]
        pieces.append(
            Piece(
                name,
                one.side,
                sheet.dice_bot,
                [*dict.fromkeys(palette), sheet.plain_roll],
                sheet.initiative,
                [gauge for gauge in gauges if gauge.most],
                [
                    (label, value)
                    for label, value in numbers
                    if label not in (sheet.life_label, sheet.mind_label)
                ],
                "\n".join(summary.notes) if reveal else "",
            )
        )
    return pieces
