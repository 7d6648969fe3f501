"""Requests and sockets made without a browser."""

import re
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.web.served import PATIENCE

POLLING = "_nicegui_ws/socket.io/?EIO=4&transport=polling"


def fetch(link, method="GET", body=None, **headers):
    parts = urlsplit(link)
    connection = HTTPConnection(parts.hostname, parts.port, timeout=PATIENCE)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, f"{parts.path}?{parts.query}", body, headers=named)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def socket_of(link, origin):
    address = link.replace("http", "ws", 1) + "_nicegui_ws/socket.io/?EIO=4&transport=websocket"
    return connect(address, origin=origin, proxy=None, open_timeout=PATIENCE)


def client_of(link):
    """The id of a page that the link has just opened."""
    return re.search(r"client_id['\"]: ?['\"]([-0-9a-f]+)", fetch(link).text)[1]
