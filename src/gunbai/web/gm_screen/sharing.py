"""The players' link, and letting it be reached from the room or through a tunnel."""

from collections.abc import Iterator
from functools import partial

import segno

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table import Table
from gunbai.web.address import tunnel_origin
from gunbai.web.clipboard import copy
from gunbai.web.dialogs import dialog
from gunbai.web.links import players_link
from gunbai.web.panel import Content, Panel, Tag, button, icon, symbol_button, tag, toggle
from gunbai.web.site import site

_ = translator("web")


def open_players_link(table: Table) -> None:
    with dialog(_("Players' link")):
        _Sharing(table)


class _Sharing:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._port = site().players_port
        self._online = self._port.address.public is not None
        self._network = ""
        self._problem = ""
        self._panel = Panel().classes("stack spaced sharing")
        self._draw()

    def _draw(self) -> None:
        places = [
            toggle(label, online == self._online, partial(self._turn_to, online), "grow")
            for online, label in [(False, _("In the same room")), (True, _("Online"))]
        ]
        preview = tag(
            "a.button.quiet",
            icon("open_in_new"),
            _("See what they see"),
            href=players_link(self._table, self._port.address.local),
            target="_blank",
        )
        self._panel.draw(
            tag(".segments", places, role="group", aria_label=_("Where the players are")),
            self._online_part() if self._online else self._room_part(),
            tag("p.problem", self._problem, role="alert"),
            tag(
                "footer.cluster",
                tag(
                    "p.faint.small.grow",
                    _("The link shows only what the characters know, and never your screen."),
                ),
                preview,
            ),
        )

    def _room_part(self) -> Iterator[Content]:
        address = self._port.address
        box = tag("input", type="checkbox", role="switch", checked=address.shared, on_change=self._share)
        # A switch that could not be thrown is drawn anew, or it would stay as it was clicked.
        yield tag("label.cluster", box, _("Let phones on this Wi-Fi connect"), key=self._problem)
        origins = address.on_network()
        if not address.shared:
            yield tag("p.faint", _("Switch this on to get a QR code. If Windows asks, allow access."))
        elif not origins:
            yield tag("p.problem", _("This computer is on no network. Join the Wi-Fi, and open this again."))
        else:
            chosen = self._network if self._network in origins else origins[0]
            yield self._link(chosen)
            hint = _(
                "If it does not open, check that the phone is on the same Wi-Fi, and that the firewall "
                "allows gunbai, which it calls Python. "
                "The Wi-Fi of a café or a hall often keeps devices apart: there, use “Online”."
            )
            yield tag("p.faint.small", hint)
            if len(origins) > 1:
                others = [
                    toggle(origin.partition("//")[2], origin == chosen, partial(self._pick_network, origin))
                    for origin in origins
                ]
                yield tag(".cluster.small", _("Or try another of this computer’s addresses:"), others)

    def _online_part(self) -> Content:
        public = self._port.address.public
        if public is None:
            about = _(
                "A tunnel is a small program that gives this table an address on the internet while it runs. "
                "Cloudflare’s is free, and needs no account."
            )
            return [tag("p", about), self._steps()]
        return [
            self._link(public),
            tag("p", _("Send this link to your players, and keep the tunnel’s window open while you play.")),
            None if public.startswith("https:") else tag("p.problem", _("This tunnel is not encrypted.")),
            tag(
                "details",
                tag("summary", _("If the tunnel was closed, it needs a new address")),
                self._steps(),
            ),
            tag(
                ".cluster", button(_("Stop playing online"), partial(self._name_tunnel, None), "", "link_off")
            ),
        ]

    def _steps(self) -> Tag:
        box = tag(
            "input.field.grow",
            name="tunnel",
            required=True,
            autocomplete="off",
            placeholder="https://….trycloudflare.com",
            aria_label=_("The tunnel’s address"),
        )
        return tag(
            "ol.steps",
            tag(
                "li",
                _("The first time, install it. Paste this into PowerShell (on a Mac, Terminal):"),
                _command("winget install --id Cloudflare.cloudflared", "Windows"),
                _command("brew install cloudflared", "Mac"),
            ),
            tag(
                "li",
                _("Open a new window of the same kind, paste this, and leave it open:"),
                _command(f"cloudflared tunnel --url {self._port.address.local}"),
            ),
            tag(
                "li",
                _("It shows an address that ends in trycloudflare.com. Paste that here:"),
                tag(
                    "form.cluster",
                    box,
                    tag("button.button.primary", _("Make the link")),
                    on_submit=self._name_tunnel,
                ),
            ),
        )

    def _link(self, origin: str) -> Content:
        link = players_link(self._table, origin)
        code = segno.make(link, micro=False).svg_data_uri(scale=5, light="#fff")
        return [
            tag("img.qr", src=code, alt=_("QR code of the players' link")),
            tag(
                ".cluster",
                tag("input.field.grow", value=link, readonly=True, aria_label=_("Players' link")),
                button(_("Copy the link"), partial(copy, link), "primary", "content_copy", data_focus=link),
            ),
        ]

    def _turn_to(self, online: bool) -> None:
        self._online, self._problem = online, ""
        self._draw()

    def _pick_network(self, origin: str) -> None:
        self._network = origin
        self._draw()

    async def _share(self, shared: bool) -> None:
        self._problem = ""
        try:
            await self._port.share(shared)
        except BadInput as error:
            self._problem = str(error)
        self._draw()

    def _name_tunnel(self, pasted: str | None) -> None:
        self._problem = ""
        try:
            self._port.name_tunnel(None if pasted is None else tunnel_origin(pasted))
        except BadInput as error:
            self._problem = str(error)
        self._draw()


def _command(text: str, system: str | None = None) -> Tag:
    label = _("Copy “{command}”").format(command=text)
    return tag(
        ".command",
        tag("span.tag", system) if system else None,
        tag("code.grow", text),
        symbol_button("content_copy", label, partial(copy, text)),
    )
