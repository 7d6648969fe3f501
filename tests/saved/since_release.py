"""Where today's engine keeps what a released one held, if that has changed. What is added needs no line."""

import json


def _answers_with_element_as_bit(submission):
    answers = json.loads(submission.answers)
    bits = {"none": 0, "fire": 1, "cold": 2, "lightning": 4, "earth": 8, "poison": 16}
    if "element" in answers:
        answers["element"] = str(bits[answers["element"]])
    return json.dumps(answers, ensure_ascii=False)


# A field that is renamed or reshaped: a function that reads its old value from today's object.
READ_AS = {
    "sword_world.Rule.when": lambda rule: rule.when[0],
    "wizards_garden.Rule.when": lambda rule: rule.when[0],
    "sword_world.Spell.kind": lambda spell: spell.steps[0].kind,
    "sword_world.Spell.key": lambda spell: spell.steps[0].key,
    "sword_world.Sheet.regeneration": lambda sheet: sum(
        trigger.spell.steps[0].points for ability in sheet.abilities for trigger in ability.triggers
    ),
    "sword_world.SwordWorldFight.regenerating": lambda fight: sum(
        one.bit for one in fight.fighters if one.sheet.abilities
    ),
    "sword_world.SwordWorldFight.tethered": lambda fight: fight.tethered | fight.sustained,
    "sword_world.SwordWorldFight.by_agility": lambda fight: tuple(fight.by_agility),
    "sword_world.SwordWorldFight.by_intelligence": lambda fight: tuple(fight.by_intelligence),
    "sword_world.Attack.venom": lambda attack: attack.riders[0] if attack.riders else None,
    "sword_world.Venom.toxicity": lambda rider: rider.spell.target_number,
    "sword_world.Venom.effect": lambda rider: rider.spell.effect,
    "sword_world.Venom.key": lambda rider: rider.spell.steps[0].key,
    "sword_world.Venom.rounds": lambda rider: rider.spell.rounds,
    "table.Submission.answers": _answers_with_element_as_bit,
}

# A field that is gone, or that today's rules work out afresh and may rightly work out otherwise.
UNCOMPARED = {
    "sword_world.Fighter.numbers",
    "wizards_garden.Fighter.resisted_by",
    *(f"wizards_garden.Tactic.{name}" for name in ("spell", "weapon", "attacks", "menace", "cure")),
    *(f"wizards_garden.Tactic.{name}" for name in ("band", "post", "rear")),
}

# Today's name for a class ("core.Log"), an Enum's member ("core.Side.PARTY") or a flag ("PRONE").
RENAMED = {"sword_world.Venom": "sword_world.Trigger"}
