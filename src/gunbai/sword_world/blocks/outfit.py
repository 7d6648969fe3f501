"""All of a character's gear, gathered from the lines and the cells that speak of it."""

import re

from gunbai.core.blocks import Draft, Field
from gunbai.locale import translator
from gunbai.schema.blocks import is_nothing, keep_words, not_understood, number_in
from gunbai.schema.words import fold
from gunbai.sword_world.blocks.gear import Piece, gear_items, read_piece

_ = translator("sword_world")

EITHER_WEAPON = re.compile(r"\s?(?:(?<![a-z])or(?![a-z])|または|か(?![ぁ-ん])|[/、,])\s?")


class Outfit:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.pieces: list[Piece] = []

    def add(self, field: Field) -> None:
        for item in gear_items(field.typed):
            piece = read_piece(item, field.key)
            if piece is not None and re.search("[0-9]", piece.rest):
                raise not_understood(item)
            if piece is None or piece.rest:
                keep_words("" if is_nothing(item) else item, field, self.draft)
            if piece is not None:
                self._take(piece, field)

    def add_number(self, key: str, field: Field) -> None:
        """It is of the item in its row, or else of the last one named that can have it."""
        owners: list[Piece | None]
        owners = [*[one for one in self.pieces if key == "strength" or one.kind == "weapons"][-1:]]
        if field.of:
            owners = [self._called(name, field) for name in EITHER_WEAPON.split(field.of)]
        if is_nothing(field.text):
            return
        if not owners or None in owners:
            raise not_understood(f"{field.of} {field}".strip())
        for owner in filter(None, owners):
            # 5(1H) says more of the item than its strength.
            more = (
                read_piece(f"{owner.values['name']} {field.text}", owner.kind) if key == "strength" else None
            )
            whole = more and not more.rest and key in more.values
            values = more.values if more and whole else {key: number_in(field.text, field, self.draft)}
            if owner.values.get(key, values[key]) != values[key]:
                raise not_understood(str(field))
            owner.values.update(values)

    def finish(self, strength: int) -> None:
        for values, kind in ((piece.values, piece.kind) for piece in self.pieces):
            if kind != "shield" and "strength" not in values:
                message = _("“{name}” has no required strength (必要筋力), so it is the heaviest that fits.")
                self.draft.remarks.append(message.format(name=values["name"]))
            elif values.get("quality") and values.get("strength", strength + 1) <= strength:
                # A sheet gives what the owner needs, and a file the figure before quality lowers it.
                message = _("“{name}” needs a strength of {needed}, and for its quality counts as {full}.")
                needed, full = values["strength"], values["strength"] + values["quality"]
                self.draft.remarks.append(message.format(name=values["name"], needed=needed, full=full))
                values["strength"] = full
        if "weapons" not in self.draft.values:
            self.draft.remarks.append(_("No weapon was found, so this character fights bare-handed."))

    def _called(self, name: str, field: Field) -> Piece | None:
        """The last piece of that name. A table of attacks may be the first to mention a weapon."""
        named = read_piece(name, "weapons")
        for piece in reversed(self.pieces):
            if named and fold(piece.values["name"]) == fold(named.values["name"]):
                return piece
        if new := read_piece(name):
            self._take(new, field)
        return new

    def _take(self, piece: Piece, field: Field) -> None:
        if piece.kind == "weapons":
            self.draft.add(piece.kind, piece.values, field)
        elif piece.kind in self.draft.values:
            message = _("“{name}” is a second armour or shield. Keep the one in use.")
            raise ValueError(message.format(name=piece.values["name"]))
        else:
            self.draft.put(piece.kind, piece.values, field)
        self.pieces.append(piece)
