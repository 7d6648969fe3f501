"""Every spell, song and rune of the book that bears on a fight is bundled, or has a reason not to be.

Which spells bear on a fight is model-labelled. The levels and base costs are the book's.
"""

import pytest

from gunbai.sword_world.schema.spell_book import bundled_spells, plain_name
from gunbai.sword_world.state.terms import School

# By school, or by school and god: the spells of each level, each with its base cost.
BOOK = {
    "ancient": {
        1: "Energy Bolt 5, Enchant Weapon 3, Counter Magic 3, Chameleon 3, Sleep Cloud 5, Darkness 3, "
        "Decrease Weight 3, Dispel Magic 5, Protection 3, Light 3",
        2: "Oak 8, Fire Weapon 10",
        3: "Increase Weight 9, Create Image 9, Stone Servant 12, Physical Enchant 12, Bone Servant 15, "
        "Lightning 15, Levitation 9",
        4: "Conceal Self 16, Shape Change 20, Paralyze 20, Fireball 20",
        5: "Illusion 20, Suppress Elemental 20, Skeleton Warrior 20, Flight 20, Blizzard 25",
        6: "Acid Cloud 30, Geas 30, Create Undead 24, Create Buau Zombie 30, Steal Mind 24, Slow 24, "
        "Haste 24, Rune Rope 24",
        7: "Dispel Order 21, Telekinesis 28, Teleport 35, Full Potential 28, Blade Net 28, Bend Bar 21, "
        "Polymorph 35, Magic Reflection 35",
        8: "Illusionary Beast 40, Stun Cloud 40, Force Field 32, Lightning Bind 40",
        9: "Disintegrate 45, Petrification 36, Rune Shield 36",
        10: "Death Cloud 50, Perfect Cancellation 50, Meteor Strike 50",
    },
    "spirit": {
        1: "Snare 3, Distraction 3, Fire Bolt 5",
        2: "Will-o'-Wisp 6, Water Screen 6, Confusion 6, Shade 6, Fanaticism 6, Forget 8, Hold 10",
        3: "Invisibility 12, Water Breathing 9, Silence 15, Stone Blast 12, Binding 12, Healing 15, Mute 9",
        4: "Water Walking 12, Sink 16, Sleep 20, Tunnel 16, Fear 12, Restore Health 20",
        5: "Control Plant 20, Shoot Arrow 20, Charm 25, Valkyrie Javelin 25, Missile Protection 20",
        6: "Spirit Wall 30, Decrease Water Pressure 24",
        7: "Windstorm 35, Crack 35, Valkyrie Blessing 28, Full Control Spirit 35",
        8: "Ice Coffin 32, Ice Storm 40, Suffocate 40, Firestorm 40",
        9: "Earthquake 45, Freeze 36, Maelstrom 45",
        10: "Neutralize Elemental 50",
    },
    "holy": {
        1: "Cure Wounds 5, Sanity 3, Turn Undead 5, Transfer Mental Power 1",
        2: "Cure Blindness 6, Force 10, Holy Weapon 8",
        3: "Cure Poison 9, Holy Light 12",
        4: "Protective Circle 16",
        5: "Quest 25, Remove Curse 20",
        6: "Exorcism 30",
        7: "Force Explosion 35",
        8: "Summon Servant 32, Power Link 24, Refresh 40",
        10: "Save Soul 40, Rescue 50",
    },
    "holy pharis": {8: "Banish 32", 10: "Jihad 50"},
    "holy myrii": {5: "Battle Song 20", 7: "Divine Armor 21, Divine Weapon 21"},
    "holy rahda": {3: "Weak Point 15"},
    "holy cha-za": {1: "Luck 1"},
    "holy marfa": {3: "Peace 15", 6: "Return Home 24"},
    "holy braki": {5: "Heat Metal 25"},
    "dark": {
        1: "Wounds 5, Mental Attack 0",  # the latter costs only what its caster stakes
        2: "Blindness 8",
        3: "Poison 15",
        4: "Steal Life 20",
        5: "Create Zombie 25",
        6: "Mesmerize 24",
        8: "Cripple 40, Summon Servant 32",
    },
    "dark phalaris": {4: "Evil Impulse 20"},
    "dark nameless": {1: "Insanity 3", 3: "Berserk 15", 4: "Lunatic Seed 20", 5: "Lunatic Dance 25"},
    "dark kardis": {9: "Death 45"},
    "dragon": {
        1: "Heavy Scale 4",
        2: "Summon Reptile 10, Swordclaw 8, Poison Proof 8",
        3: "Fire Proof 12, Dragon's Wings 12",
        4: "Counter Spirit 16, Fire Breath 20",
        5: "Dragon's Roar 25, Partial Dragon 25",
        6: "Summon Wyvern 30, Blood Protection 24",
        7: "Summon Wyrm 35, Shape Change 35",
        9: "Summon Lesser Dragon 45",
    },
    "song": {
        1: "Early Bird 0, Sing 0, Dance 0, Charm 0, Nostalgia 0, Peace 0, March 0, Morale 0, Lullaby 0, "
        "Requiem 0, Resistance 0"
    },
}
RUNES = {"Enchant Weapon", "Counter Magic", "Decrease Weight", "Protection", "Light"}

ONLY_FOR_A_GM = {
    ("ancient", "Create Image"): "what is shown, and who suspects it, is the table's invention",
    ("ancient", "Illusion"): "what is shown, and who suspects it, is the table's invention",
    ("ancient", "Shape Change"): "the caster may become any creature that they know well",
    ("ancient", "Geas"): "the command is the caster's own words",
    ("ancient", "Create Buau Zombie"): "the book has no numbers for it but those of the corpse",
    ("spirit", "Water Breathing"): "drowning is not played",
    ("spirit", "Maelstrom"): "it works on ships and swimmers in deep water",
    ("holy", "Quest"): "the command is the caster's own words",
    ("holy", "Power Link"): "each member chooses what to pool and to draw",
    ("dark phalaris", "Evil Impulse"): "what the target does depends on its desires",
    ("dragon", "Shape Change"): "the caster takes a dragon's numbers, and can no longer reason",
}

NUMBERS = {
    (source, name): (level, int(cost))
    for source, levels in BOOK.items()
    for level, spells in levels.items()
    for name, cost in (spell.rsplit(" ", 1) for spell in spells.split(", "))
}


def forms_of(source, name):
    school, *god = source.split()
    taught = bundled_spells([School(school)])
    named = [spell for spell in taught if plain_name(spell.english) == name]
    is_for_every_god = name == "Summon Servant"  # in a form for each
    return [spell for spell in named if is_for_every_god or spell.gods == god]


def test_at_least_160_of_the_171_are_bundled():
    assert len(NUMBERS) + len(RUNES) == 171
    assert sum(bool(forms_of(*spell)) for spell in NUMBERS) + len(RUNES) >= 160


def test_those_that_are_not_bundled_are_those_with_a_reason():
    assert {spell for spell in NUMBERS if not forms_of(*spell)} == set(ONLY_FOR_A_GM)


@pytest.mark.parametrize("spell", [spell for spell in NUMBERS if spell not in ONLY_FOR_A_GM], ids=": ".join)
def test_every_form_of_a_spell_has_the_books_level_and_cost(spell):
    assert {(form.level, form.cost) for form in forms_of(*spell)} == {NUMBERS[spell]}


def test_the_runes_are_those_on_sale_in_the_book():
    assert {spell.english for spell in bundled_spells() if spell.rune} == RUNES


def test_the_lost_spells_are_those_that_a_sheet_must_name():
    lost = {"Decrease Weight", "Increase Weight", "Bone Servant", "Create Undead", "Steal Mind"}
    lost |= {"Magic Reflection", "Stun Cloud", "Perfect Cancellation"}
    assert lost - {plain_name(spell.english) for spell in bundled_spells() if spell.rare} == set()
