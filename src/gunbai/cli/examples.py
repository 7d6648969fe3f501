"""`gunbai examples`: the encounters that come with gunbai."""

import gunbai
from gunbai.cli.options import AsJson
from gunbai.cli.output import print_json, say
from gunbai.locale import N_

HELP = N_("List the bundled examples.")


def command(as_json: AsJson = False) -> None:
    loaded = {name: gunbai.load(path) for name, path in gunbai.bundled_examples().items()}
    if as_json:
        print_json([{"name": name, "game": one.game.key, "title": one.title} for name, one in loaded.items()])
    else:
        width = max(map(len, loaded))
        say(*(f"{name:{width}}  {one.title} ({one.game.title()})" for name, one in loaded.items()))
