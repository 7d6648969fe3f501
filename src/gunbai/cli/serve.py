"""`gunbai serve`: the table, in a browser."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import gunbai
from gunbai.cli.options import AsJson
from gunbai.cli.output import print_json, say
from gunbai.locale import N_, translator

if TYPE_CHECKING:
    from gunbai.table import Table
    from gunbai.web.site import Site

_ = translator("cli")

HELP = N_("Prepare and run fights in the browser.")
USUAL_PORT = 8642

Opening = Annotated[
    str | None,
    typer.Argument(
        metavar="[ENCOUNTER]", help=N_("Open this file or example at once, or carry on its unfinished game.")
    ),
]
Port = Annotated[
    int, typer.Option("--port", metavar="P", min=0, max=65535, help=N_("The port to listen on. 0 takes any."))
]
Data = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help=N_("Keep the games here, and not in your data folder.")),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=N_("Print the link without opening it."))]
Share = Annotated[
    bool,
    typer.Option("--share", help=N_("Let other devices on your network connect, such as players' phones.")),
]
PublicUrl = Annotated[
    str | None,
    typer.Option("--public-url", metavar="URL", help=N_("The address of a tunnel that leads to this port.")),
]


def command(
    encounter: Opening = None,
    port: Port = USUAL_PORT,
    data: Data = None,
    no_browser: NoBrowser = False,
    share: Share = False,
    public_url: PublicUrl = None,
    as_json: AsJson = False,
) -> None:
    import threading
    import webbrowser

    from gunbai.table import Store
    from gunbai.web.address import Address, listen, public_origin

    public = None if public_url is None else public_origin(public_url)
    loaded = None if encounter is None else gunbai.load(encounter)
    with listen(port, share) as listener, Store(data) as store:
        from gunbai.web.server import serve  # only now, so that a refusal comes at once
        from gunbai.web.site import Site

        site = Site(store, Address(listener.getsockname()[1], share, public))
        table = None if loaded is None else store.unfinished(loaded) or store.start(loaded)

        def announce() -> None:
            _print_links(site, table, as_json)
            if not no_browser:  # a text browser would not return
                threading.Thread(target=webbrowser.open, args=[site.gm_link(table)], daemon=True).start()

        serve(site, listener, announce)


def _print_links(site: "Site", table: "Table | None", as_json: bool) -> None:
    players = None if table is None else site.players_links(table)[0]
    if as_json:
        print_json({"gm": site.gm_link(table), "players": players, "data": str(site.store.database.path)})
    else:
        say(_("GM (keep this link to yourself): {link}").format(link=site.gm_link(table)))
        if players:
            say(_("Players: {link}").format(link=players))
        say(
            _("Every step is saved in {file}. Ctrl-C stops the server.").format(file=site.store.database.path)
        )
    sys.stdout.flush()
