"""A whole encounter file."""

from enum import Enum
from typing import Annotated

from gunbai.core.tactics import Style
from gunbai.schema.encounter import EncounterModel
from gunbai.schema.fields import FLAGS
from gunbai.schema.model import Model, Name, key
from gunbai.schema.tactics import Tactic
from gunbai.schema.words import Vocabulary
from gunbai.wizards_garden.schema.entries import WizardOrMonster
from gunbai.wizards_garden.schema.orders import Order
from gunbai.wizards_garden.schema.powers import Band
from gunbai.wizards_garden.state.terms import MIDDLE, Talk


class Sides(Enum):
    NEITHER = "none"
    PARTY = "party"
    ENEMIES = "enemies"
    BOTH = "both"


class Identification(Enum):
    UNKNOWN = "unknown"
    ROLLED = "rolled"
    KNOWN = "known"


YES, NO = FLAGS.spellings[True], FLAGS.spellings[False]
ONE_SIDE = {
    Sides.PARTY: ["party", "味方", "パーティ"],
    Sides.ENEMIES: ["enemies", "敵"],
    Sides.NEITHER: ["none", "なし", "false"],
}
AMBUSHERS = Vocabulary({**ONE_SIDE, Sides.BOTH: ["both", "両方"]})
SURPRISERS = Vocabulary(ONE_SIDE)
TALKS = Vocabulary(
    {
        Talk.ROLLED: [*YES, "roll", "判定"],
        Talk.NONE: NO,
        Talk.HOSTILE: ["hostile", "敵対"],
        Talk.FRIENDLY: ["friendly", "友好"],
    }
)
IDENTIFICATIONS = Vocabulary(
    {
        Identification.ROLLED: [*YES, "roll", "判定"],
        Identification.UNKNOWN: NO,
        Identification.KNOWN: ["known", "既知"],
    }
)
ROUNDS = Vocabulary({"phased": ["phased", "同時"], "alternating": ["alternating", "交互"]})
RESISTANCES = Vocabulary({"absolute": ["absolute", "絶対値"], "signed": ["signed", "符号付き"]})
BLESSINGS = Vocabulary({"half": ["half", "半分"], "full": ["full", "全部"]})


class Settings(Model):
    round: Annotated[str, ROUNDS.validator()] = key("ラウンド", default="phased")
    resistances: Annotated[str, RESISTANCES.validator()] = key("抵抗値", default="absolute")
    blessing: Annotated[str, BLESSINGS.validator()] = key("祝福", default="half")


class GardenEncounter(EncounterModel[WizardOrMonster]):
    rules: Settings = key("ルール", default_factory=Settings)
    tactic: Tactic[Order] = key("戦術", default=Style.SMART)
    band: Band = key("間合い", default=MIDDLE)
    ambush: Annotated[Sides, AMBUSHERS.validator()] = key("待ち伏せ", "不意打ち判定", default=Sides.NEITHER)
    surprise: Annotated[Sides, SURPRISERS.validator()] = key("不意打ち", default=Sides.NEITHER)
    parley: Annotated[Talk, TALKS.validator()] = key("交渉", default=Talk.NONE)
    speaker: Name | None = key("代表者", default=None)
    identify: Annotated[Identification, IDENTIFICATIONS.validator()] = key(
        "識別", "知名度判定", "identification", default=Identification.UNKNOWN
    )
