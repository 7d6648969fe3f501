"""What a character's skills do not settle: a priest's god, a bard's songs and the lost spells."""

import re

from gunbai.core.blocks import Draft, Field
from gunbai.locale import translator
from gunbai.schema.blocks import is_nothing, items_of, keep_words
from gunbai.schema.words import Vocabulary, fold
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.spell_book import bundled_spells, plain_name, spell_names, spells_of
from gunbai.sword_world.state.terms import School

_ = translator("sword_world")

DARK_GODS = ("phalaris", "kardis", "mirleaf", "nameless")
# Of no use in a fight.
PEACEFUL_SONGS = Vocabulary(
    {
        "curiosity": ["Curiosity", "キュアリオスティ", "キュリオシティ"],
        "summon": ["Summon Small Animals", "サモン・スモール・アニマル"],
        "healing": ["Healing", "ヒーリング"],
        "restore": ["Restore Mental Power", "レストア・メンタル・パワー"],
        "vibrato": ["Vibrato", "ビブラート", "ヴィブラート"],
    }
)


class KnownMagic:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.gods: dict[str, Field] = {}
        self.unknown_god = ""

    def find_god(self, text: str, field: Field) -> bool:
        named = [
            god
            for god, names in words.GODS.spellings.items()
            if any(fold(one) in fold(text) for one in names)
        ]
        self.gods |= dict.fromkeys(named, field)
        return bool(named)

    def name_god(self, field: Field) -> None:
        if not self.find_god(field.text, field):
            self.unknown_god = field.typed

    def add_songs(self, text: str, field: Field) -> None:
        names = {
            plain_name(model.name): [*map(plain_name, model.names())] for model in spells_of(School.SONG)
        }
        songs = Vocabulary({name: [*its, re.sub("ィ$", "ー", name)] for name, its in names.items()})

        def is_song(word: str) -> bool:
            return bool(songs.get(word) or PEACEFUL_SONGS.get(word))

        for item in items_of(text, "、,/"):
            parts = re.split("[ ・]+", item)
            for word in parts if all(map(is_song, parts)) else [item]:
                if song := songs.get(word):
                    if songs.name(song) not in self.draft.values.get("songs", []):
                        self.draft.add("songs", songs.name(song), field)
                elif not is_song(word) and not is_nothing(word):
                    keep_words(word, field, self.draft)

    def knows_spell(self, text: str, field: Field) -> bool:
        """Whether it is bundled. A lost one is known only to those who name it."""
        name = spell_names(bundled_spells()).get(text)
        for model in (one for one in bundled_spells() if one.name == name):
            if model.school is School.SONG:
                self.add_songs(plain_name(model.name), field)
            elif model.rare:
                self.draft.add("rare_spells", text, field)
        return name is not None

    def finish(self) -> None:
        draft = self.draft
        skills = draft.values.get("skills", {})
        if not (skills.get("priest") or skills.get("dark_priest")):
            return
        if len(self.gods) > 1:
            raise ValueError(_("This priest has more than one god. Keep one."))
        for god, field in self.gods.items():
            draft.put("god", words.GODS.name(god), field)
            if god in DARK_GODS and "dark_priest" not in skills:
                skills["dark_priest"] = skills.pop("priest")
                draft.remarks.append(
                    _("A priest of {god} is a dark priest.").format(god=words.GODS.name(god))
                )
        if self.unknown_god and not self.gods:
            message = _("“{god}” is not one of the book's gods, so this priest has no god's own spells.")
            draft.remarks.append(message.format(god=self.unknown_god))
