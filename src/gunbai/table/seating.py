"""Which player sits for which character of a game. It is no part of the steps, so undo unseats nobody."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

from gunbai.core.combatant import Side
from gunbai.core.group import has
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.database import Database
from gunbai.table.moment import Moment, Presence
from gunbai.table.sight import on_side

_ = translator("table")

SEATS_OF_GAME = "seats of game "  # and its id: the setting that holds them
MOST_REQUESTS = 12
LONGEST_NICKNAME = 20


@dataclass(frozen=True)
class Claim:
    """A player's hold on a character, asked for or granted.

    A character goes by its name from fight to fight. `former_names` find it when a renaming is undone.
    """

    player: str
    nickname: str
    character: str
    former_names: tuple[str, ...] = ()
    taps: bool = True  # its rolls wait for the player


def player_key(secret: str) -> str:
    """What is kept of the secret in a player's browser."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def party_by_name(moment: Moment) -> dict[str, int]:
    return {
        moment.fight.combatant(who).name: who
        for who in on_side(moment, Side.PARTY)
        if moment.seats[who].presence is not Presence.REMOVED and not has(moment.fight.unused_slots(), who)
    }


class Seating:
    """Only what the GM has granted is saved. Requests, and who is connected, last while the server runs."""

    def __init__(self, database: Database, game: int) -> None:
        self._database = database
        self._setting = f"{SEATS_OF_GAME}{game}"
        self.requests: dict[str, Claim] = {}  # by player
        self.pages: dict[object, str] = {}  # each that is connected, and its player

    def claims(self) -> list[Claim]:
        with self._database.transaction(write=False) as sql:
            row = sql.execute("SELECT value FROM settings WHERE name = ?", [self._setting]).fetchone()
        saved = json.loads(row[0]) if row else []
        return [Claim(**one | {"former_names": tuple(one["former_names"])}) for one in saved]

    def _keep(self, claims: Iterable[Claim]) -> None:
        row = [self._setting, json.dumps([asdict(one) for one in claims])]
        with self._database.transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)

    def seated(self, moment: Moment) -> dict[int, Claim]:
        """Those of this fight who have a player."""
        claims = self.claims()
        party = party_by_name(moment) if claims else {}
        seated = {party[one.character]: one for one in claims if one.character in party}
        for claim in claims:
            former = [party[name] for name in claim.former_names if name in party]
            if former and claim.character not in party:
                seated.setdefault(former[0], claim)
        return dict(sorted(seated.items()))

    def is_here(self, claim: Claim) -> bool:
        return claim.player in self.pages.values()

    def ask(self, player: str, nickname: str, character: str) -> None:
        """It takes the place of the player's last request."""
        if player not in self.requests and len(self.requests) >= MOST_REQUESTS:
            raise BadInput(_("Too many are waiting to be let in. Tell your GM."))
        printable = "".join(filter(str.isprintable, " ".join(nickname.split())))
        self.requests[player] = Claim(player, printable[:LONGEST_NICKNAME].strip(), character)

    def decline(self, request: Claim) -> None:
        if self.requests.get(request.player) == request:
            del self.requests[request.player]

    def grant(self, request: Claim) -> None:
        """Whoever had the character loses it, as when a player comes back on another phone."""
        if self.requests.get(request.player) != request:
            raise BadInput(_("That request has been answered or taken back."))
        self._keep([*(one for one in self.claims() if one.character != request.character), request])
        del self.requests[request.player]

    def take_back(self, character: str) -> None:
        self._keep(one for one in self.claims() if one.character != character)

    def set_taps(self, character: str, taps: bool) -> None:
        self._keep(replace(one, taps=taps) if one.character == character else one for one in self.claims())

    def follow_renaming(self, claim: Claim, name: str) -> None:
        if name != claim.character:
            renamed = replace(claim, character=name, former_names=(claim.character, *claim.former_names))
            self._keep(
                [*(one for one in self.claims() if one.character not in (claim.character, name)), renamed]
            )
