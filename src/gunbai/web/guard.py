"""The one door to the server. Every request and every socket passes here before NiceGUI sees it.

A link has its secret in the path. To a page that is only a prefix: it is routed, and links, as if it stood at
the root. So any page is the GM's alone, with no check of its own, except `PLAYERS_PAGE`.

A GM's screen is often shared, so a browser trades that secret for a cookie, and is sent on to an alias that
opens nothing without it. A browser gives a host's cookies to all its ports, so the cookie is only for paths
under the alias, which a program on another port cannot guess.
"""

import hashlib
from urllib.parse import quote

import nicegui
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from gunbai.locale import LANGUAGES, current_language, language, translator
from gunbai.table import Store
from gunbai.web.address import Address

_ = translator("web")

GM = "gm"
PLAYERS = "players"
PLAYERS_PAGE = "/players"
LANGUAGE_COOKIE = "gunbai-language"
GM_COOKIE = "gunbai-gm"
COOKIE_SECONDS = 365 * 24 * 60 * 60
OPEN_TO_PLAYERS = (
    "/_nicegui_ws/",
    *(f"/_nicegui/{nicegui.__version__}/{folder}/" for folder in ("static", "components")),
)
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


class Guard:
    def __init__(self, app: ASGIApp, address: Address, store: Store, asked_language: str | None) -> None:
        self._app = app
        self._address = address
        self._store = store
        self._asked_language = asked_language
        self._own_language = current_language()
        self._alias = hashlib.sha256(store.gm_secret.encode()).hexdigest()[:16]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        request = HTTPConnection(scope)
        # A socket's event handlers are tasks of its request, so they inherit the language too.
        with language(self._language_of(request)):
            if not self._is_from_here(request):
                app = _refusal(
                    scope, _("This address is not one of gunbai's. For a tunnel, give --public-url.")
                )
            elif (admitted := self._admitted(request)) is None:
                app = _refusal(scope, _("Open the whole link that gunbai printed, or that your GM gave you."))
            elif admitted["root_path"] == f"/{GM}/{self._store.gm_secret}" and _is_navigation(request):
                app = self._trade_for_cookie(request, admitted["path"].removeprefix(admitted["root_path"]))
            else:
                app, scope = self._app, admitted
            await app(scope, receive, send_with_headers)

    def _language_of(self, request: HTTPConnection) -> str:
        """The page's own switch, then `--lang`, then the browser's languages, which it lists best first."""
        accepted = request.headers.get("accept-language", "").lower().split(",")
        spoken = [one.partition(";")[0].partition("-")[0].strip() for one in accepted]
        wishes = [request.cookies.get(LANGUAGE_COOKIE), self._asked_language, *spoken]
        return next((wish for wish in wishes if wish and wish in LANGUAGES), self._own_language)

    def _trade_for_cookie(self, request: HTTPConnection, path: str) -> Response:
        root = f"/{GM}/{self._alias}"
        query = request.scope["query_string"].decode("latin-1")
        response = RedirectResponse(
            f"{root}{quote(path)}?{query}".rstrip("?"), 303, {"Cache-Control": "no-store"}
        )
        response.set_cookie(
            GM_COOKIE,
            self._store.gm_secret,
            max_age=COOKIE_SECONDS,
            path=f"{root}/",
            secure=self._address.public == f"https://{request.headers.get('host')}",
            httponly=True,
            samesite="lax",  # a strict one would be held back when the link is clicked on another site
        )
        return response

    def _is_from_here(self, request: HTTPConnection) -> bool:
        """Another site may link to a page, and nothing more."""
        headers = request.headers
        host = headers.get("host", "")
        own_origins = (None, f"http://{host}", self._address.public)
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return (
            self._address.answers_to(host)
            and headers.get("origin") in own_origins
            and not (from_elsewhere and headers.get("sec-fetch-dest") != "document")
        )

    def _admitted(self, request: HTTPConnection) -> Scope | None:
        scope = request.scope
        role, _slash, after_role = scope["path"].removeprefix("/").partition("/")
        secret, _slash, rest = after_role.partition("/")
        path = f"/{rest}"
        if role == GM:
            allowed = self._store.is_gm(
                request.cookies.get(GM_COOKIE, "") if secret == self._alias else secret
            )
        elif role == PLAYERS and (path == "/" or path.startswith(OPEN_TO_PLAYERS)):
            allowed = self._store.watched(secret) is not None
            path = PLAYERS_PAGE if path == "/" else path
        else:
            allowed = False
        prefix = f"/{role}/{secret}"
        return {**scope, "root_path": prefix, "path": prefix + path} if allowed else None


def _is_navigation(request: HTTPConnection) -> bool:
    """Whether the address will stand in an address bar. Over plain HTTP only `Accept` tells."""
    return request.scope.get("method") == "GET" and "text/html" in request.headers.get("accept", "")


def _refusal(scope: Scope, reason: str) -> ASGIApp:
    return PlainTextResponse(reason, 403) if scope["type"] == "http" else WebSocketClose()
