"""The field: a map in metres, or three bands."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations
from math import cos, hypot, sin

from gunbai.core.combatant import Side
from gunbai.core.table_contract.shown import Area, Bands, Map, Piece
from gunbai.locale import translator
from gunbai.table.views import Card
from gunbai.web.board.cards import condition_text, marks_of, states
from gunbai.web.panel import Tag, tag

_ = translator("web")

# In the drawing's own units.
WIDTH, HEIGHT, MARGIN, RADIUS, DOT = 440, 230, 34, 13, 4
CAPTION_LETTER = 9  # a full-width one
LEAST_SPAN = 6  # metres
GRID_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)
NUDGES = 12
GOLDEN_ANGLE = 2.4
CAPTION_ANGLES = (0.3, 0.8, -0.3, -0.8, 1.6, 2.8, -1.6, -2.8)  # on a ring, in radians, the best first


@dataclass(frozen=True)
class Hands:
    """What can be done with the pieces, and which are picked out. `point` is for a tap on the ground."""

    pick: Callable[[int], object]
    drop: Callable[[int, tuple[float, float]], object] | None
    actor: int | None = None
    target: int | None = None
    zoom: float = 1
    point: Callable[[tuple[float, float]], object] | None = None
    spot: tuple[float, float] | None = None  # the place that was pointed at


@dataclass(frozen=True)
class Projection:
    x: float
    y: float
    scale: float

    @classmethod
    def fitting(cls, field: Map, zoom: float) -> "Projection":
        """It takes in the pieces, and the middle of each wall."""
        spots = [(piece.x, piece.y) for piece in field.pieces]
        spots += [((one.x + one.end[0]) / 2, (one.y + one.end[1]) / 2) for one in field.areas if one.end]
        xs, ys = zip(*spots or [(0, 0)], strict=True)
        across = (WIDTH - 2 * MARGIN) / max(LEAST_SPAN, max(xs) - min(xs))
        down = (HEIGHT - 2 * MARGIN) / max(LEAST_SPAN, max(ys) - min(ys))
        return cls((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, min(across, down) * zoom)

    def drawn(self, x: float, y: float) -> tuple[float, float]:
        return WIDTH / 2 + (x - self.x) * self.scale, HEIGHT / 2 + (y - self.y) * self.scale

    def metres(self, x: float, y: float) -> tuple[float, float]:
        across, down = (x - WIDTH / 2) / self.scale, (y - HEIGHT / 2) / self.scale
        return round(self.x + across, 1), round(self.y + down, 1)


def field_drawing(field: Map | Bands, cards: Sequence[Card], hands: Hands | None = None) -> Tag:
    by_who = {card.who: card for card in cards}
    return _map(field, by_who, hands) if isinstance(field, Map) else _bands(field, by_who, hands)


def _states(card: Card, hands: Hands | None) -> str:
    return states(card) + (".target" if hands and hands.target == card.who else "")


def _bands(field: Bands, cards: Mapping[int, Card], hands: Hands | None) -> Tag:
    def chip(card: Card) -> Tag:
        if hands is None:
            return tag(f"span.chip.{_states(card, hands)}", card.name)
        return tag(f"button.chip.{_states(card, hands)}", card.name, on_click=partial(hands.pick, card.who))

    def side_in(members: Sequence[int], side: Side) -> Tag:
        return tag(".cluster", (chip(cards[who]) for who in members if cards[who].side is side))

    return tag(
        ".bands",
        (
            tag("section.band", tag("h3", band.label), (side_in(band.members, side) for side in Side))
            for band in field.bands
        ),
    )


def _map(field: Map, cards: Mapping[int, Card], hands: Hands | None) -> Tag:
    in_play = [piece for piece in field.pieces if cards[piece.who].standing]
    view = Projection.fitting(field, hands.zoom if hands else 1)
    true = {piece.who: view.drawn(piece.x, piece.y) for piece in field.pieces}
    places = {**true, **spread_out({piece.who: true[piece.who] for piece in in_play})}
    marks = marks_of(cards.values())

    def in_metres(handler: Callable[[tuple[float, float]], object]) -> Callable[[float, float], object]:
        return lambda x, y: handler(view.metres(x, y))

    def piece_drawing(piece: Piece) -> Tag:
        card, (x, y) = cards[piece.who], places[piece.who]
        return tag(
            f"g.piece.{_states(card, hands)}",
            tag("title", " · ".join([card.name, *map(condition_text, card.figure.conditions)])),
            tag("circle", r=RADIUS),
            tag("text.long" if len(marks[piece.who]) > 2 else "text", marks[piece.who]),
            tag("circle.affected", cx=RADIUS - 3, cy=3 - RADIUS, r=DOT) if card.figure.conditions else None,
            key=piece.who,
            transform=f"translate({x:.1f} {y:.1f})",
            on_click=hands and partial(hands.pick, piece.who),
            on_drop=hands and hands.drop and in_metres(partial(hands.drop, piece.who)),
        )

    def halo(hands: Hands, who: int) -> Tag | None:
        """A finger that just misses a foe's piece does not mean the ground."""
        if cards[who].side is Side.PARTY:
            return None
        x, y = (round(number, 1) for number in places[who])
        return tag("circle", cx=x, cy=y, r=2 * RADIUS, fill="transparent", on_click=partial(hands.pick, who))

    actor = [piece for piece in field.pieces if hands and piece.who == hands.actor]
    step = next((step for step in GRID_STEPS if step * view.scale >= RADIUS * 1.4), GRID_STEPS[-1])
    drawing = tag(
        "svg",
        _grid(view, step),
        tag("g", (_area(area, view) for area in field.areas)),
        tag("g", (_ranges(piece, field.reach, view, places.values()) for piece in actor)),
        tag("g", (_line("engagement", places[one], places[other]) for one, other in field.engagements)),
        tag("g", (halo(hands, one.who) for one in in_play)) if hands and hands.point else None,
        tag("g", map(piece_drawing, sorted(field.pieces, key=lambda piece: cards[piece.who].standing))),
        _spot(*view.drawn(*hands.spot)) if hands and hands.spot else None,
        on_point=hands and hands.point and in_metres(hands.point),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=_("Map"),
    )
    return tag(".map", drawing, tag("span.scale", _("One square is {metres} m").format(metres=step)))


def spread_out(places: Mapping[int, tuple[float, float]]) -> Mapping[int, tuple[float, float]]:
    """Pieces in melee stand closer than they can be drawn, so those that overlap are nudged apart."""
    return _spread_out(tuple(places.items()))


@lru_cache(maxsize=8)  # every page asks for the same
def _spread_out(places: tuple[tuple[int, tuple[float, float]], ...]) -> Mapping[int, tuple[float, float]]:
    spots = {who: list(place) for who, place in places}
    pairs = list(combinations(spots.values(), 2))
    for _nudge in range(NUDGES):
        crowded = False
        for number, (one, other) in enumerate(pairs):
            across, down = other[0] - one[0], other[1] - one[1]
            gap = hypot(across, down)
            if gap < 2 * RADIUS + 2:
                crowded = True
                angle = number * GOLDEN_ANGLE
                direction = (across / gap, down / gap) if gap else (cos(angle), sin(angle))
                for axis in (0, 1):
                    shift = direction[axis] * (2 * RADIUS + 5 - gap) / 2
                    one[axis] -= shift
                    other[axis] += shift
        for number, spot in enumerate(spots.values()):
            if not RADIUS <= spot[1] <= HEIGHT - RADIUS:  # a row too long for the drawing has to zigzag
                spot[0] += RADIUS if number % 2 else -RADIUS
                spot[1] = min(max(spot[1], RADIUS + 1), HEIGHT - RADIUS - 1)
            spot[0] = min(max(spot[0], RADIUS), WIDTH - RADIUS)
        if not crowded:
            break
    return {who: (x, y) for who, (x, y) in spots.items()}


def _grid(view: Projection, step: int) -> Tag:
    """It runs on past both sides of the drawing, which a wide card shows."""
    size = step * view.scale
    left, top = (origin % size for origin in view.drawn(0, 0))
    columns = range(-int(WIDTH / size), int(2 * WIDTH / size))
    lines = [f"M{left + column * size:.1f} 0V{HEIGHT}" for column in columns]
    lines += [f"M{-WIDTH} {top + row * size:.1f}H{2 * WIDTH}" for row in range(int(HEIGHT / size) + 1)]
    return tag("path.grid", d="".join(lines))


def _area(area: Area, view: Projection) -> Tag:
    x, y = (round(number, 1) for number in view.drawn(area.x, area.y))
    if area.end is not None:
        end = view.drawn(*area.end)
        name = _caption(area.label, (x + end[0]) / 2, max(y, end[1]) + 12)
        return tag("g", _line("wall", (x, y), end), name)
    radius = round(max(DOT, area.radius * view.scale), 1)
    name = _caption(area.label, x, y + max(radius, RADIUS) + 7)
    return tag("g", tag("circle.area", cx=x, cy=y, r=radius), name)


def _caption(label: str, x: float, y: float) -> Tag:
    """It is kept whole inside the drawing."""
    half = min(WIDTH, len(label) * CAPTION_LETTER) / 2
    x, y = min(max(x, half), WIDTH - half), min(y, HEIGHT - DOT)
    return tag("text.caption", label, x=round(x, 1), y=round(y, 1))


def _ranges(
    piece: Piece, reach: float, view: Projection, taken: Collection[tuple[float, float]]
) -> list[Tag]:
    x, y = (round(number, 1) for number in view.drawn(piece.x, piece.y))
    shapes = [tag("circle.reach", cx=x, cy=y, r=round(reach * view.scale, 1))]
    outward = 1 if x <= WIDTH / 2 else -1
    for name, metres in piece.strides:
        radius, label = round(metres * view.scale, 1), f"{name} {metres:g}m"
        on_ring = [(x + outward * radius * cos(angle), y - radius * sin(angle)) for angle in CAPTION_ANGLES]
        at = next((place for place in on_ring if _is_clear(label, place, taken)), on_ring[0])
        shapes += [
            tag("circle.stride", cx=x, cy=y, r=radius),
            tag("text.caption", label, x=round(at[0], 1), y=round(at[1], 1)),
        ]
    return shapes


def _is_clear(label: str, place: tuple[float, float], taken: Collection[tuple[float, float]]) -> bool:
    """Whether a caption there would be in the drawing, and under no piece."""
    (x, y), half = place, len(label) * CAPTION_LETTER / 2
    is_inside = half <= x <= WIDTH - half and DOT <= y <= HEIGHT - DOT
    return is_inside and all(abs(x - px) > half + RADIUS or abs(y - py) > DOT + RADIUS for px, py in taken)


def _spot(x: float, y: float) -> Tag:
    return tag("circle.spot", cx=round(x, 1), cy=round(y, 1), r=2 * DOT)


def _line(style: str, start: tuple[float, float], end: tuple[float, float]) -> Tag:
    return tag(f"path.{style}", d="M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*start, *end))
