"""`gunbai examples`: the adventures and encounters that come with gunbai."""

import gunbai
from gunbai.cli.options import AsJson
from gunbai.cli.output import print_json, say
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("List the bundled examples.")


def command(as_json: AsJson = False) -> None:
    from gunbai.files.examples import everything_bundled

    loaded = {name: gunbai.load(path) for name, path in everything_bundled().items()}
    if as_json:
        print_json(
            [
                {
                    "name": name,
                    "game": one.game.key,
                    "title": one.title,
                    "adventure": isinstance(one, gunbai.Adventure),
                }
                for name, one in loaded.items()
            ]
        )
    else:
        width = max(map(len, loaded))
        say(*(f"{name:{width}}  {one.title} ({_kind(one)})" for name, one in loaded.items()))


def _kind(example: "gunbai.Encounter") -> str:
    game = example.game.title()
    return _("an adventure, {game}").format(game=game) if isinstance(example, gunbai.Adventure) else game
