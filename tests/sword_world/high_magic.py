"""A caster of level 10 and a target, for tests of the greater spells.

Mage has 魔力 12 and acts first. Orc resists at 19, so a roll of 7 takes full effect and a 6 does not.
On a roll of 7, key 10 gives 3, key 20 gives 5 and key 30 gives 7.
"""

from tests.sword_world.casters import far, mage, orc
from tests.sword_world.scene import Scene, character


def master(*skills, name="Mage", **more):
    return mage(name, **{"skills": dict.fromkeys(skills, 10), "life": 30, **more})


def foe(name="Orc", **more):
    return orc(name, **{"mind_resistance": 19, "life": 50, **more})


def bout(caster, *foes, ann=None, **more):
    """The caster and Ann against Orc or these foes, all engaged, with Far to keep the fight going."""
    return Scene([caster, ann or character(life=30)], [*(foes or [foe()]), far()], **more)
