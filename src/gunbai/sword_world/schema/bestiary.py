"""The bundled monsters, in a file for each of the book's categories."""

from pathlib import Path

from gunbai.schema.bestiary import Bestiary

FOLDER = Path(__file__).parent.parent / "data" / "monsters"
KINDS = {
    "youma": ("youma", "妖魔"),
    "humans": ("human", "人間"),
    "animals": ("animal", "動物"),
    "plants": ("plant", "植物"),
    "undead": ("undead", "アンデッド"),
    "fae": ("fae", "妖精"),
    "spirits": ("spirit", "精霊"),
    "giants": ("giant", "巨人族"),
    "beasts": ("magical beast", "幻獣・魔獣"),
    "constructs": ("construct", "魔法生物"),
    "demons": ("demon", "魔神"),
    "summoned": ("summoned", "召喚されるもの"),
    "others": ("other", "その他"),
}

BESTIARY = Bestiary({FOLDER / f"{file}.yaml": kind for file, kind in KINDS.items()})
