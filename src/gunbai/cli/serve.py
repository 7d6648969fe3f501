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
    from gunbai.table import Store, Table
    from gunbai.web.address import Address

_ = translator("cli")

HELP = N_("Prepare and run fights in the browser.")
USUAL_PORT = 8642

Opening = Annotated[
    str | None,
    typer.Argument(
        metavar="[ENCOUNTER]", help=N_("Open this file or example at once, or carry on its game.")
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
    context: typer.Context,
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
    from gunbai.table.store import data_folder
    from gunbai.web.address import Address, public_origin
    from gunbai.web.claim import claim
    from gunbai.web.links import gm_link

    wanted = Address(port, share, None if public_url is None else public_origin(public_url))
    loaded = None if encounter is None else gunbai.load(encounter)
    with claim(data_folder(data), wanted) as claimed, Store(data) as store:
        listener = claimed.gm_socket
        saved = None if loaded is None else store.latest(loaded)
        table = None if loaded is None else saved or store.start(loaded)
        if not no_browser:
            # The port is open, so the browser starts while the server does. A text browser would not return.
            link = gm_link(claimed.address, store, table)
            threading.Thread(target=webbrowser.open, args=[link], daemon=listener is not None).start()

        def announce() -> None:
            if saved and not as_json:
                say(_("Carrying on the saved game. To start afresh, open the encounter on the Games page."))
            _print_links(claimed.address, store, table, as_json, serving=listener is not None)

        if listener is None:
            announce()
            return
        # Socket.IO takes it, if it can, for a client that is never used here. It is a seventh of the start.
        sys.modules.setdefault("aiohttp", None)  # type: ignore[arg-type]
        from gunbai.web.players_port import PlayersPort  # only now, since they take seconds
        from gunbai.web.server import serve
        from gunbai.web.site import Site

        serve(Site(store, PlayersPort(claimed)), listener, announce, asked_language=context.obj)


def _print_links(
    address: "Address", store: "Store", table: "Table | None", as_json: bool, *, serving: bool
) -> None:
    from gunbai.web.links import gm_link, players_link

    gm = gm_link(address, store, table)
    players = None if table is None else players_link(table, address.for_players())
    if as_json:
        print_json({"gm": gm, "players": players, "data": str(store.database.path)})
    else:
        say(_("GM (keep this link to yourself): {link}").format(link=gm))
        if players:
            say(_("Players: {link}").format(link=players))
        if address.shared:
            say(_("Other devices on this network can open the players' link."))
        if serving:
            message = _(
                "Every step is saved in {file}. Leave this window open while you play. "
                "To stop gunbai, close it or press Ctrl-C."
            )
        else:
            message = _("gunbai is already running on {file}, so these links lead to that server.")
        say(message.format(file=store.database.path))
    sys.stdout.flush()
