"""The doors to the server. Every request and every socket passes one before NiceGUI sees it.

A tunnel connects from this computer and may say anything in its headers, so only the port tells it from the
GM's browser. Each port has a guard of its own, and that of the players' port has no way to admit a GM.

A link has its secret in the path. To a page that is only a prefix: it is routed, and links, as if it stood at
the root. So any page is the GM's alone, with no check of its own, except `PLAYERS_PAGE`.

A GM's screen is often shared, so a browser trades that secret for a cookie, and is sent on to an alias that
opens nothing without it. A browser gives a host's cookies to all its ports, so the cookie is only for paths
under the alias, which a program on another port cannot guess.
"""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, partial
from urllib.parse import quote

import nicegui
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gunbai.locale import LANGUAGES, N_, current_language, language, translator
from gunbai.table import Store
from gunbai.web.address import LOOPBACK, Address, is_loopback
from gunbai.web.limits import refuse_slowly
from gunbai.web.links import GM, PLAYERS
from gunbai.web.sockets import LINK, keeps_to

_ = translator("web")

PLAYERS_PAGE = "/players"
LANGUAGE_COOKIE = "gunbai-language"
GM_COOKIE = "gunbai-gm"
COOKIE_SECONDS = 365 * 24 * 60 * 60
OPEN_TO_PLAYERS = (
    "/_nicegui_ws/",
    *(f"/_nicegui/{nicegui.__version__}/{folder}/" for folder in ("static", "components")),
)
FORWARDING_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
WRONG_LINK = N_("Open the whole link that gunbai printed, or that your GM gave you.")
HEADERS = {
    # Vue compiles its templates in the page, hence the inline scripts and eval.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard(ABC):
    def __init__(
        self, app: ASGIApp, address: Callable[[], Address], store: Store, asked_language: str | None
    ) -> None:
        self._app = app
        self._address = address
        self._store = store
        self._asked_language = asked_language
        self._own_language = current_language()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        request = HTTPConnection(scope)
        role, _slash, after_role = scope["path"].removeprefix("/").partition("/")
        secret, _slash, rest = after_role.partition("/")
        # A socket's event handlers are tasks of its request, so they inherit the language too.
        with language(self._language_of(request)):
            await self._answer(request, role, secret, f"/{rest}")(scope, receive, send_with_headers)

    @abstractmethod
    def _answer(self, request: HTTPConnection, role: str, secret: str, path: str) -> ASGIApp:
        """For a request to `/role/secret/path`."""

    def _admit(self, link: str, path: str) -> ASGIApp:
        admitted = {"root_path": link, "path": link + path, LINK: link}
        return lambda scope, receive, send: self._app({**scope, **admitted}, receive, send)

    def _language_of(self, request: HTTPConnection) -> str:
        """The page's own switch, then `--lang`, then the browser's languages, which it lists best first."""
        accepted = request.headers.get("accept-language", "").lower().split(",")
        spoken = [one.partition(";")[0].partition("-")[0].strip() for one in accepted]
        wishes = [request.cookies.get(LANGUAGE_COOKIE), self._asked_language, *spoken]
        return next((wish for wish in wishes if wish and wish in LANGUAGES), self._own_language)


class GmGuard(Guard):
    @cached_property
    def _alias(self) -> str:
        return hashlib.sha256(self._store.gm_secret.encode()).hexdigest()[:16]

    def _answer(self, request: HTTPConnection, role: str, secret: str, path: str) -> ASGIApp:
        forwarded = any(name in request.headers for name in FORWARDING_HEADERS)
        if role == PLAYERS or forwarded or not is_loopback(request.headers.get("host", "")):
            message = _("This port is for the GM’s own computer. A tunnel must lead to {address}.")
            return _refusal(message.format(address=self._address().local))
        offered = request.cookies.get(GM_COOKIE, "") if secret == self._alias else secret
        if not (role == GM and _is_from_own_page(request, None) and self._store.is_gm(offered)):
            return _refusal(_(WRONG_LINK))
        if secret != self._alias and _is_navigation(request):
            return self._trade_for_cookie(request, path)
        return self._admit(f"/{GM}/{secret}", path)

    def _trade_for_cookie(self, request: HTTPConnection, path: str) -> Response:
        root = f"/{GM}/{self._alias}"
        response = _redirect(request, root, path)
        response.set_cookie(
            GM_COOKIE,
            self._store.gm_secret,
            max_age=COOKIE_SECONDS,
            path=f"{root}/",
            httponly=True,
            samesite="lax",  # a strict one would be held back when the link is clicked on another site
        )
        return response


class PlayersGuard(Guard):
    def _answer(self, request: HTTPConnection, role: str, secret: str, path: str) -> ASGIApp:
        address, host, link = self._address(), request.headers.get("host", ""), f"/{role}/{secret}"
        if not (address.answers_to(host) and _is_from_own_page(request, address.public)):
            return _refusal(
                _("gunbai has not been given this address. The GM can enter it under “Players' link”.")
            )
        if role == GM and is_loopback(host) and request.scope.get("method") == "GET":
            # The printed link has the port that never changes. Any secret, right or wrong, is sent on.
            return _redirect(request, f"http://{LOOPBACK}:{address.gm_port}", request.scope["path"])
        is_open = role == PLAYERS and (path == "/" or path.startswith(OPEN_TO_PLAYERS))
        if not (is_open and self._store.watched(secret) and keeps_to(link, request)):
            return _refusal(_(WRONG_LINK))
        return self._admit(link, PLAYERS_PAGE if path == "/" else path)


def _is_from_own_page(request: HTTPConnection, tunnel: str | None) -> bool:
    """Another site may link to a page, and nothing more."""
    headers = request.headers
    from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return headers.get("origin") in (None, f"http://{headers.get('host')}", tunnel) and not (
        from_elsewhere and headers.get("sec-fetch-dest") != "document"
    )


def _is_navigation(request: HTTPConnection) -> bool:
    """Whether the address will stand in an address bar. Over plain HTTP only `Accept` tells."""
    return request.scope.get("method") == "GET" and "text/html" in request.headers.get("accept", "")


def _redirect(request: HTTPConnection, root: str, path: str) -> Response:
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{root}{quote(path)}?{query}".rstrip("?"), 303, {"Cache-Control": "no-store"})


def _refusal(reason: str) -> ASGIApp:
    return partial(refuse_slowly, reason=reason, status=403)
