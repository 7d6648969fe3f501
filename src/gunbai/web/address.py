"""Where the server listens, and the links that lead to it."""

import errno
import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.words import narrow

_ = translator("web")

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"


@dataclass(frozen=True)
class Address:
    """`port` is the players', and `public` the origin of a tunnel that forwards to it.

    The GM's pages are on `gm_port`, which is for this computer alone.
    """

    port: int
    shared: bool = False
    public: str | None = None
    gm_port: int = 0

    @property
    def local(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def on_network(self) -> list[str]:
        """The origins that phones in the room can reach, the likeliest first."""
        return [f"http://{address}:{self.port}" for address in network_addresses()] if self.shared else []

    def for_players(self) -> str:
        """The origin that reaches furthest."""
        return self.public or next(iter(self.on_network()), self.local)

    def answers_to(self, host: str) -> bool:
        """Any other name could be one that a hostile site has pointed at this machine."""
        name = _name_in(host)
        if is_loopback(host) or (self.public and name == urlsplit(self.public).hostname):
            return True
        return self.shared and (name in _own_names() or _ip(name) is not None)


def is_loopback(host: str) -> bool:
    name = _name_in(host)
    ip = _ip(name)
    return ip.is_loopback if ip else name == "localhost"


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _own_names() -> set[str]:
    """A Mac gives its name as `name.local`, or with its router's domain, and answers to `name.local`."""
    whole = socket.gethostname().lower()
    bare = whole.partition(".")[0]
    return {whole, bare, f"{bare}.local"}


def public_origin(url: str) -> str:
    """A tunnel's address, written as a browser writes it in `Origin`."""
    try:
        parts = urlsplit(url.strip() if "://" in url else f"https://{url.strip()}")
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and not (parts.path.strip("/") or parts.query or parts.username):
            host = parts.netloc.lower().encode("idna").decode()
            return f"{parts.scheme}://{host.rpartition(':')[0] if parts.port == usual_port else host}"
    except (KeyError, ValueError):
        pass
    message = _("--public-url takes an address with no path, such as https://table.example.org, not “{url}”.")
    raise BadInput(message.format(url=url))


def tunnel_origin(pasted: str) -> str:
    """The first address in a line that a tunnel printed, such as `INF |  https://a.example  |`."""
    text = narrow(pasted).strip()
    found = re.search(r"https?://[^\s|]+", text, re.IGNORECASE)
    with suppress(BadInput):
        origin = public_origin(found[0] if found else text)
        host = origin.partition("//")[2]
        if not is_loopback(host) and re.fullmatch(r"[-\w]+(\.[-\w]+)+(:\d+)?", host):
            return origin
    message = _(
        "That is not a tunnel’s address. Paste the one that the tunnel shows, "
        "such as https://some-words.trycloudflare.com, with nothing after it."
    )
    raise BadInput(message)


def network_addresses() -> list[str]:
    """A home network's come first, ahead of those of virtual machines and VPNs."""
    import ifaddr  # on Windows, importing it starts another process

    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    usable = [ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip))


def listen(port: int, shared: bool) -> socket.socket:
    try:
        return socket.create_server((EVERY_INTERFACE if shared else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port {port} is in use by another program. Close that, or choose another with --port."
            )
        else:
            message = _("Port {port} cannot be opened ({cause}). Choose another with --port.")
        raise BadInput(message.format(port=port, cause=error.strerror)) from None
