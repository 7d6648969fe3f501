"""Where the server listens, and the links that lead to it."""

import errno
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("web")

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"


@dataclass(frozen=True)
class Address:
    """`public` is the origin of a tunnel that forwards to this port."""

    port: int
    shared: bool = False
    public: str | None = None

    @property
    def local(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def for_players(self) -> list[str]:
        """The origins that other devices can reach, the likeliest first."""
        network = [f"http://{address}:{self.port}" for address in network_addresses()] if self.shared else []
        return [self.public, *network] if self.public else network

    def answers_to(self, host: str) -> bool:
        """Any other name could be one that a hostile site has pointed at this machine."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name == "localhost" or (self.public and name == urlsplit(self.public).hostname):
                return True
            if self.shared and name in _own_names():
                return True
            return ip_address(name).is_loopback or self.shared
        except ValueError:
            return False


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


def network_addresses() -> list[str]:
    """A home network's come first, ahead of those of virtual machines and VPNs."""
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
