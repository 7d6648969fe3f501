"""Combatants as pieces, holding only what may be seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gunbai.core.combatant import Side
from gunbai.core.fight import Fight
from gunbai.core.game import Encounter, Game
from gunbai.core.group import Group, has, members
from gunbai.core.referee import Referee
from gunbai.core.table_contract.shown import Bar
from gunbai.files.party_knowledge import players_names
from gunbai.files.printable import printable
from gunbai.schema.encounter import numbered

# Both tools would put a value in place of {label}, and Udonarium in place of ｛label｝ too.
NO_BRACES = str.maketrans("{}｛｝", "()（）")


@dataclass(frozen=True)
class Piece:
    name: str
    dice_bot: str
    palette: Sequence[str]
    initiative: int = 0
    bars: Sequence[Bar] = ()  # life, and then mind if it has any
    numbers: Sequence[tuple[str, str]] = ()
    memo: str = ""


def piece_names(game: Game, fight: Fight, reveal: bool) -> dict[int, str]:
    """Unless `reveal`, a foe has its true name only if the party has identified it. No two are alike."""
    if reveal:
        named = (fight.party | fight.enemies | fight.due) & ~fight.summoned
        return {who: fight.combatant(who).name for who in members(named)}
    tabletop = game.tabletop()
    unseen = unseen_or_due(game, fight)
    party, in_sight = members(fight.party | fight.due_on(Side.PARTY)), members(fight.enemies & ~unseen)
    names = players_names(tabletop, fight, party, [*in_sight, *members(unseen)], {})
    names |= players_names(tabletop, fight, party, in_sight, {})  # a lone foe's number would betray another
    names = {who: name for who, name in names.items() if not has(fight.summoned, who)}
    return dict(zip(names, numbered(list(names.values())), strict=True))


def unseen_or_due(game: Game, fight: Fight) -> Group:
    """The foes of whom the players know nothing yet."""
    return game.tabletop().unseen(fight) | fight.due_on(Side.ENEMIES)


def pieces_of(source: Encounter | Referee, reveal: bool, names: Mapping[int, str] | None) -> list[Piece]:
    game, fight = source.game, source.single().opening if isinstance(source, Encounter) else source.fight
    if names is None:
        left_out = 0 if reveal else unseen_or_due(game, fight)
        names = {
            who: name for who, name in piece_names(game, fight, reveal).items() if not has(left_out, who)
        }
    return [_piece(game, fight, who, name, reveal) for who, name in names.items()]


def _piece(game: Game, fight: Fight, who: int, name: str, reveal: bool) -> Piece:
    one, sheet = fight.combatant(who), game.piece_sheet(fight, who)
    if one.side is Side.ENEMIES and not reveal:
        return Piece(name, sheet.dice_bot, [sheet.plain_roll])
    summary = game.summarize(fight, who)
    bars = [
        Bar(sheet.life_label, one.life, one.max_life),
        Bar(sheet.mind_label, one.mind, one.max_mind),
    ]
    rows = [row for row in summary.numbers if row[0] not in (sheet.life_label, sheet.mind_label)]
    labels = numbered([label for label, _value in rows])
    palette = [f"{command} {printable(use).translate(NO_BRACES)}" for command, use in sheet.palette]
    return Piece(
        name,
        sheet.dice_bot,
        palette=[*dict.fromkeys(palette), sheet.plain_roll],
        initiative=sheet.initiative,
        bars=[bar for bar in bars if bar.most],
        numbers=[(label, value) for label, (_label, value) in zip(labels, rows, strict=True)],
        memo="\n".join(summary.notes) if reveal else "",  # a GM's notes may be secret, even on the party
    )
