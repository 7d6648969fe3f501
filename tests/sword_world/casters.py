"""A caster and a target for tests of magic.

Mage acts first, and is level 5 in all three schools: 魔力 7, 60 mind points, nothing in hand, a ring for a
focus. Orc resists at 14, so a casting roll of 7 takes full effect and a 6 is resisted. Far stands out of
every spell's way, and keeps the fight going when Orc is helpless.
"""

from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster

ALL_SCHOOLS = {"sorcerer": 5, "shaman": 5, "priest": 5}


def mage(name="Mage", **more):
    return character(
        name, **{"agility": 18, "mind": 60, "skills": ALL_SCHOOLS, "weapons": [], "focus": True, **more}
    )


def orc(name="Orc", **more):
    return monster(name, **{"mind_resistance": 14, **more})


def far():
    return orc("Far", position=[500, 0])


def cast(spell, target=None, who="Mage", **words):
    return order(who, "cast", spell, target=target, **words)


def duel(caster=None, target=None, **more):
    """Mage and Ann against Orc, all engaged."""
    return Scene([caster or mage(), character()], [target or orc(), far()], **more)


def apart(metres, **more):
    """Mage, and Orc so far off."""
    return Scene(mage(position=[0, 0], **more), [orc(position=[metres, 0]), far()])


def spent(scene, name="Mage"):
    return scene[name].max_mind - scene[name].mind


def bears(scene, name):
    return [active.effect.label for active in scene[name].effects]
