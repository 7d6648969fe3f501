"""`gunbai export`: pieces for CCFOLIA and Udonarium, or a fight's log."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import gunbai
from gunbai.cli.options import AsJson, EncounterName, Force, Output, Seed, blaming
from gunbai.cli.output import print_json, save, say, warn
from gunbai.errors import BadInput
from gunbai.locale import N_, translator

if TYPE_CHECKING:
    from gunbai.core.game import Encounter

_ = translator("cli")

HELP = N_("Write pieces for CCFOLIA or Udonarium, or the log of one fight.")

# Each format's spellings, of which the last is the suffix of its files.
FORMATS = {
    "ccfolia": ["ccfolia", "ココフォリア", "json"],
    "udonarium": ["udonarium", "ユドナリウム", "zip"],
    "markdown": ["markdown", "マークダウン", "md"],
    "text": ["text", "テキスト", "txt"],
}

Format = Annotated[
    str | None,
    typer.Option(
        "--format",
        "--to",
        metavar="FORMAT",
        help=N_(
            "ccfolia, udonarium, markdown or text. The default goes by the file's suffix, or is ccfolia."
        ),
    ),
]
Only = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="NAME", help=N_("Only this combatant's piece. It may be repeated.")),
]
Reveal = Annotated[
    bool, typer.Option("--reveal", help=N_("Include foes' true names and numbers, for the GM's eyes."))
]


def command(
    encounter: EncounterName,
    format_: Format = None,
    output: Output = None,
    only: Only = None,
    reveal: Reveal = False,
    seed: Seed = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    from gunbai.core.combatant import Side
    from gunbai.core.dice import fresh_seed
    from gunbai.files.ccfolia import room_settings
    from gunbai.files.encounter import find

    chosen = _format(format_, output)
    is_log = chosen in ("markdown", "text")
    if (is_log and only) or (not is_log and seed is not None):
        raise BadInput(_("--only is for pieces, and --seed for a log (--format markdown or text)."))
    loaded = gunbai.load(encounter).single()
    names = _picked(loaded, only, reveal) if only else None
    content: str | bytes
    if is_log:
        seed = fresh_seed() if seed is None else seed
        content = _log(loaded, seed, reveal, chosen == "markdown")
    elif chosen == "ccfolia":
        content = "".join(
            f"{paste}\n" for paste in gunbai.ccfolia_pieces(loaded, reveal=reveal, names=names).values()
        )
    else:
        content = gunbai.udonarium_zip(loaded, reveal=reveal, names=names)
        output = output or Path(f"{find(encounter).stem}.zip")
    if output is not None:
        save(output, content, overwrite=force)
    text = content if isinstance(content, str) else None
    if as_json:
        print_json({"format": chosen, "file": output and str(output), "seed": seed, "text": text})
        return
    if output is None:
        say(*str(text).splitlines())
    if is_log:
        warn(_("Seed: {seed}").format(seed=seed))
    elif chosen == "ccfolia":
        warn(
            _("Each line is one piece. Copy a line, and paste it on CCFOLIA's board."), *room_settings(loaded)
        )
    if not reveal:
        warn(_("Foes' numbers and true names are left out. --reveal includes them."))
        if not (is_log or only) and loaded.game.tabletop().unseen(loaded.opening):
            warn(_("Foes in hiding have no pieces. When one shows itself, export it with --only."))
        if not (is_log or only) and loaded.opening.due_on(Side.ENEMIES):
            warn(_("Foes who arrive later have no pieces. When one comes, export it with --only."))


def _format(asked: str | None, output: Path | None) -> str:
    from gunbai.schema.words import Vocabulary

    formats = Vocabulary(FORMATS)
    if asked is None:
        return formats.get(output.suffix[1:] if output else "") or "ccfolia"
    with blaming("--format"):
        return formats.read(asked)


def _picked(encounter: "Encounter", only: list[str], reveal: bool) -> dict[int, str]:
    """Each goes by the name that it would have among all the pieces."""
    from gunbai.files.pieces import piece_names
    from gunbai.schema.words import Vocabulary

    called = piece_names(encounter.game, encounter.opening, reveal)
    true_names = Vocabulary({index: [encounter.opening.combatant(index).name] for index in called})
    with blaming("--only"):
        return {index: called[index] for index in map(true_names.read, only)}


def _log(encounter: "Encounter", seed: int, reveal: bool, markdown: bool) -> str:
    """Of the fight that `gunbai fight` plays with that seed."""
    from gunbai.analysis.forecast import numbered_fight

    referee = numbered_fight(encounter, seed, 1)
    referee.play_out()
    return gunbai.fight_log(referee, reveal=reveal, markdown=markdown)
