import pytest

from gunbai.core.combatant import Side
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.smart_areas import caught_by
from gunbai.sword_world.tactics.smart_movement import walk_towards
from gunbai.sword_world.tactics.tactic import Tactic
from gunbai.sword_world.tactics.weights import Weights
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, encounter, monster, weapon


def caster(name="Cas", school="sorcerer", level=3, **more):
    sheet = {"skills": {school: level}, "weapons": [], "focus": True, "intelligence": 18, "mind": 18}
    return character(name, **{**sheet, **more})


def smart(party, enemies, **more):
    return Scene(party, enemies, tactic="smart", **more)


def choice_of(scene, name, *orders):
    scene.until(name, *orders)
    return scene.fight.tactic_choice()


def spell_of(scene, name, intent):
    return scene[name].sheet.spells[intent.spell].name if intent.action is Action.CAST else None


def test_it_heals_the_fallen_before_the_wounded():
    party = [
        character("Hurt", current_life=5),
        character("Down", current_life=-1),
        caster(school="priest", mind=3),
    ]
    scene = smart(party, monster())
    intent = choice_of(scene, "Cas")
    assert spell_of(scene, "Cas", intent) == "キュアー・ウーンズ"
    assert intent.targets() == [scene["Down"].index]


def test_it_does_not_tend_scratches():
    scene = smart([character(current_life=11), caster(school="priest", only_spells="Cure Wounds")], monster())
    assert choice_of(scene, "Cas").action is not Action.CAST


def test_two_healers_do_not_both_go_to_one_patient():
    healers = [caster(name, "priest", only_spells="Cure Wounds") for name in ("One", "Two")]
    scene = smart([character(current_life=0), *healers], monster())
    assert (
        choice_of(scene, "Two", order("One", "cast", "Cure Wounds", target="Ann")).action is not Action.CAST
    )


def test_it_joins_in_on_the_wounded_but_not_on_one_about_to_drop():
    for life, expected in ((20, "Weak"), (1, "Fresh")):
        foes = [monster("Fresh", identified=True), monster("Weak", current_life=life, identified=True)]
        scene = smart([character(), character("Bo")], foes)
        assert choice_of(scene, "Bo", order("Ann", "attack", target="Weak")).target == scene[expected].index


def test_it_leaves_a_sleeper_asleep_while_another_foe_is_awake():
    scene = smart(character(), [monster("Sleeper", conditions="asleep", body="beast"), monster()])
    assert choice_of(scene, "Ann").target == scene["Orc"].index


def test_it_reads_no_numbers_of_a_foe_that_is_not_identified():
    for identified, expected in ((False, "Big"), (True, "Frail")):
        foes = [monster("Big", identified=identified), monster("Frail", life=9, identified=identified)]
        scene = smart(character(), foes)
        assert choice_of(scene, "Ann").target == scene[expected].index


def test_a_power_attack_is_made_when_the_foe_has_declared_on_someone_else():
    for target, options in (("Bo", terms.POWER_DAMAGE), ("Ann", 0)):
        beast = monster(attacks=[attack(damage=14)], body="beast", identified=True)
        scene = smart([character(), character("Bo")], beast)
        assert choice_of(scene, "Ann", order("Orc", "attack", target=target)).options == options


def test_a_master_sweeps_a_crowd_and_a_novice_does_not():
    for level, sweeps in ((8, True), (1, False)):
        hero = character(strength=18, skills={"fighter": level}, weapons=[weapon("greatsword", 18)])
        scene = smart(hero, monster(count=3, identified=True))
        assert bool(choice_of(scene, "Ann").options & terms.SWEEP) == sweeps


def test_a_spear_charges_a_foe_beyond_a_walk():
    harmless = monster(attacks=[attack(damage=1)], identified=True)
    scene = smart(character(weapons=[weapon("long spear")]), harmless, distance=30)
    assert choice_of(scene, "Ann").action is Action.CHARGE


def test_a_caster_with_no_mind_to_spare_stays_behind_the_front_line():
    scene = smart([character(), caster(rank="back", current_mind=1)], monster(), distance=2)
    assert choice_of(scene, "Cas").action is Action.DEFEND


def test_the_last_one_standing_fights_however_unskilled():
    scene = smart(caster(current_mind=1), monster())
    assert choice_of(scene, "Cas").action is Action.ATTACK


def test_an_archer_shoots_from_behind_and_leaves_a_melee_under_cover():
    archer = character("Bow", skills={"ranger": 3}, weapons=[weapon("short bow", 6)])
    assert choice_of(smart([character(), archer], monster(), distance=20), "Bow").action is Action.SHOOT
    assert choice_of(smart([character(), archer], monster()), "Bow").action is Action.WITHDRAW


def test_a_hidden_archer_takes_aim():
    archer = character(skills={"ranger": 3}, weapons=[weapon("short bow", 6)], conditions="hidden")
    assert choice_of(smart(archer, monster(), distance=30), "Ann").action is Action.SNIPE


def test_mind_points_are_kept_back_for_healing():
    for mind, expected in ((18, "フォース"), (8, None)):  # Force costs 4, and each of three cures 2
        priest = caster(school="priest", rank="back", current_mind=mind, only_spells=["Cure Wounds", "Force"])
        scene = smart([character(), priest], monster(), distance=3)
        scene.fight.give_tactics(Tactic(Weights(heals_kept_back=3.0)), Tactic())
        assert spell_of(scene, "Cas", choice_of(scene, "Cas")) == expected


def test_a_fireball_is_placed_so_that_it_catches_foes_and_no_ally():
    wizard = caster(level=4, rank="back", only_spells="Fireball")
    scene = smart([character(), wizard], monster(count=3), distance=2)
    intent = choice_of(scene, "Cas")
    assert spell_of(scene, "Cas", intent) == "ファイアボール"
    assert caught_by(scene.fight, scene["Cas"], intent) == scene.fight.enemies


def test_an_area_spell_is_cancelled_when_an_ally_has_run_into_it():
    wizard = caster(level=4, rank="back", only_spells="Fireball")
    scene = smart([character(agility=18), wizard], monster(count=3), distance=10)
    scene.until("Cas", order("Ann", "wait"))
    scene.step()
    scene["Ann"].x = scene["Orc2"].x + 100
    scene.run()
    assert scene.fight.tactic_choice().action is Action.CANCEL


@pytest.mark.parametrize(("foes_have_gone", "answer"), [(False, Action.PROCEED), (True, Action.CANCEL)])
def test_an_area_spell_goes_ahead_while_foes_alone_are_in_it(foes_have_gone, answer):
    wizard = caster(level=4, rank="back", only_spells="Fireball")
    scene = smart([character(agility=18), wizard], monster(count=3), distance=10)
    scene.until("Cas", order("Ann", "wait"))
    scene.step()
    for foe in ("Orc1", "Orc2", "Orc3"):
        scene[foe].y += 2000 * foes_have_gone
    scene.run()
    assert scene.fight.tactic_choice().action is answer


def test_a_storm_is_cancelled_when_a_slower_ally_is_about_to_walk_into_it():
    shaman = caster(school="shaman", level=7, rank="back", mind=60, agility=20, only_spells="Windstorm")
    scene = smart([shaman, character(agility=12)], monster(count=3, life=40, agility=6), distance=15)
    scene.until("Cas")
    scene.step()
    scene.until("Cas", order("Ann", "attack", target="Orc2"))
    assert scene["Cas"].declared.action is Action.CAST
    assert scene.fight.tactic_choice().action is Action.CANCEL


def test_an_effect_that_would_not_stack_is_not_cast():
    wizard = caster(rank="back", mind=60, only_spells=["Fire Weapon", "Enchant Weapon"])
    scene = smart([character(), wizard], monster(life=99, identified=True), distance=3)
    assert spell_of(scene, "Cas", choice_of(scene, "Cas")) == "ファイア・ウェポン"
    scene.play(order("Cas", "cast", "Fire Weapon", target="Ann"), dice=[7])
    assert choice_of(scene, "Cas").action is not Action.CAST


def test_monsters_play_according_to_their_intellect():
    party = [character("Whole", intelligence=3), character("Hurt", intelligence=3, current_life=6)]
    chosen = {}
    for intellect in ("none", "animal", "high"):
        scene = smart(party, monster(intellect=intellect))
        intent = choice_of(scene, "Orc")
        chosen[intellect] = scene.combatants[intent.target].name, intent.options
    # The clever one declares last, hears that nobody attacks it, and so strikes hard.
    assert chosen == {"none": ("Whole", 0), "animal": ("Hurt", 0), "high": ("Hurt", terms.POWER_DAMAGE)}


def test_no_caster_ever_spends_itself_into_a_faint():
    opening = encounter([character(), caster(rank="back", mind=7)], monster(count=2)).opening
    for seed in range(20):
        fight = opening.copy(SeededDice(seed))
        while fight.outcome is Outcome.UNDECIDED:
            fight.advance()
        assert 1 <= fight.combatant(1).mind < 7


def test_a_healer_walks_towards_a_fallen_ally_who_is_out_of_range():
    party = [character(), character("Down", current_life=-1, position=[0, 0])]
    priest = caster(school="priest", position=[-20, 0], current_mind=3)  # too few to double its range
    scene = smart([*party, priest], monster(), distance=10)
    intent = choice_of(scene, "Cas")
    assert intent.action is Action.MOVE
    assert -10 <= intent.to.x / 100 < 0  # Cure Wounds reaches 10 m


def test_nothing_is_kept_back_for_a_healing_spell_that_the_caster_cannot_use():
    shaman = caster(
        school="shaman", rank="back", sex="male", current_mind=6, only_spells=["Healing", "Binding"]
    )
    scene = smart([character(), shaman], monster(), distance=3)
    assert spell_of(scene, "Cas", choice_of(scene, "Cas")) == "バインディング"


def test_a_monster_that_casts_walks_into_range_and_not_into_melee():
    magic = {"school": "spirit", "level": 1, "power": 6}
    shaman = monster(magic=magic, only_spells="Fire Bolt", move=20, attacks=[attack(damage=2)])
    intent = choice_of(smart(character(), shaman, distance=18), "Orc")
    assert intent.action is Action.MOVE
    assert 2 < intent.to.x / 100 <= 10  # beyond a sword's reach, within Fire Bolt's


def test_it_aims_at_the_head_of_a_foe_whom_any_wound_there_knocks_out():
    # 生命抵抗値 10 fails against 10 after any damage. A beast has no head to aim at.
    master = character(skills={"fighter": 6})
    for body, aims in (("humanoid", True), ("beast", False)):
        scene = smart(master, monster(body=body, life=60, identified=True))
        assert bool(choice_of(scene, "Ann").options & terms.AIM_HEAD) == aims


def test_it_goes_for_a_caster_once_it_has_seen_one_cast():
    magic = {"school": "holy", "level": 3, "power": 8}
    foes = [monster(attacks=[attack(damage=3)]), monster("Priest", attacks=[attack(damage=3)], magic=magic)]
    scene = smart(character(), foes)
    assert choice_of(scene, "Ann").target == scene["Orc"].index
    scene.fight.see_casting(scene["Priest"], heals=True)
    assert scene.fight.copy().tactic_choice().target == scene["Priest"].index


@pytest.mark.parametrize(
    "hidden",
    [
        {"life": 5},
        {"defense": 30},
        {"evasion": 25},
        {"mind_resistance": 30},
        {"traits": ["normal-weapon-proof", "mind-immune"]},
        {"immune_to": ["fire", "poison"]},
        {"magic": {"school": "ancient", "level": 5, "power": 9}},
        {"attacks": [attack(accuracy=25, damage=40)]},
    ],
)
def test_no_hidden_number_changes_a_declaration(hidden):
    def declarations(**numbers):
        party = [character(), caster("Mage", level=5), caster("Sage", "shaman", 5)]
        scene = smart(party, [monster(tactic="basic"), monster("Urk", tactic="basic", **numbers)], distance=6)
        scene.until("Ann")
        for _declarer in party:
            scene.step()
        return [scene[one["name"]].declared for one in party]

    assert declarations(**hidden) == declarations()


def test_it_draws_silver_once_steel_has_done_nothing():
    knife = weapon("dagger", 4, silver=True)
    scene = smart(character(weapons=[weapon(), knife]), monster(traits="normal-weapon-proof", body="beast"))
    assert choice_of(scene, "Ann").item == terms.NO_ITEM
    scene.play(order("Ann", "attack"), dice=[8])
    assert scene.fight.items[choice_of(scene, "Ann").item].name == "dagger"


def test_a_blow_that_would_wake_a_new_sleeper_for_nothing_is_cancelled():
    for life, answer in ((90, Action.CANCEL), (1, Action.PROCEED)):
        foes = monster(count=2, life=life, body="beast", identified=True, attacks=[attack(damage=14)])
        scene = smart([character(), caster(agility=18, rank="back")], foes)
        cloud = order("Cas", "cast", "Sleep Cloud", centre=[5.5, 0])
        scene.until(
            "Ann", order("Ann", "attack", target="Orc1"), cloud, dice=[11, 3]
        )  # only the first falls asleep
        assert scene.fight.tactic_choice().action is answer


def test_one_who_is_cut_off_strikes_the_foe_who_did_it():
    foes = [monster(position=[10, 0]), monster("Dog", agility=20, move=20, position=[0, 12])]
    scene = smart(character(position=[0, 0]), foes)
    scene.until("Ann", order("Dog", "attack", target="Ann"), order("Ann", "attack", target="Orc"), dice=[9])
    intent = scene.fight.tactic_choice()
    assert (intent.action, intent.target) == (Action.SWITCH, scene["Dog"].index)


def test_a_fighter_does_not_run_on_ahead_of_slower_friends():
    party = [character(agility=18), character("Bo", agility=10)]
    scene = smart(party, monster(tactic=[{"do": "wait"}]), distance=30)
    scene.follow_tactics()
    assert abs(scene["Ann"].x - scene["Bo"].x) < 100 < scene["Ann"].x


def test_it_dispels_what_holds_an_ally():
    foe = monster(agility=20, magic={"school": "spirit", "level": 3, "power": 9})
    scene = smart([character(skills={"fighter": 6}), caster(only_spells="Dispel Magic")], foe)
    scene.play(order("Orc", "cast", "Confusion", target="Ann"), dice=[3])
    intent = choice_of(scene, "Cas")
    assert (spell_of(scene, "Cas", intent), intent.target) == ("ディスペル・マジック", scene["Ann"].index)


def test_it_wears_down_the_mind_of_a_foe_whose_hide_and_life_are_beyond_it():
    ogre = monster(defense=20, life=200, mind=8, identified=True)
    scene = smart([character(), caster(school="shaman", level=2, rank="back")], ogre, distance=3)
    assert spell_of(scene, "Cas", choice_of(scene, "Cas")) == "シェイド"


def test_a_bard_sings_where_the_song_helps_its_own_side_more():
    bard = character("Bard", skills={"bard": 3}, songs=["Morale"], weapons=[], rank="back")
    foes = monster(count=4, evasion=12, attacks=[attack(accuracy=3)], identified=True)
    scene = smart([character(count=5), bard], foes, distance=3)
    assert spell_of(scene, "Bard", choice_of(scene, "Bard")) == "モラル"


def test_a_monster_shares_out_blows_that_one_foe_does_not_need():
    party = [character("Frail", current_life=1), character("Whole")]
    scene = smart(
        party, monster(intellect="high", attacks=[attack(accuracy=20, damage=12)] * 4, body="beast")
    )
    assert set(choice_of(scene, "Orc").targets()) == {0, 1}


def test_nobody_walks_into_a_storm_to_get_at_a_foe():
    storm = {"name": "Storm", "school": "spirit", "cost": 1, "range": 30, "radius": 3, "zone": True}
    storm |= {
        "kind": "effect",
        "resist": "none",
        "effect": {"triggers": {"when": "round-end", "kind": "damage", "points": 1}},
    }
    scene = smart([character(), caster(school="shaman", spells=[storm])], monster(move=0), distance=8)
    assert choice_of(scene, "Ann").action is Action.ATTACK
    scene.play(order("Cas", "cast", "Storm", target="Orc"), dice=[7])
    assert choice_of(scene, "Ann").action is Action.DEFEND


def test_a_caster_on_the_very_spot_of_its_patient_does_not_walk():
    scene = smart([character(position=[0, 0]), caster(position=[0, 0])], monster(), distance=9)
    assert walk_towards(scene.fight, scene["Cas"], scene["Ann"], -100) is None


def test_a_weak_ally_at_the_head_of_the_file_does_not_make_strangers_look_weak():
    def believed_level(*party):
        scene = smart(list(party), monster())
        forces = scene.fight.tactic_of(Side.PARTY).forces(scene.fight, Side.PARTY)
        return forces.judgement.see(scene.fight, scene["Orc"]).look.body.sheet.level

    assert believed_level(character("Page", skills={"fighter": 1}), character(skills={"fighter": 6})) == 6


def test_the_log_tells_of_a_song_that_is_kept_up():
    scene = smart(
        [character(), character("Bard", skills={"bard": 3}, songs=["Morale"], weapons=[])], monster()
    )
    scene.play(order("Bard", "cast", "Morale"), dice=[7])
    assert "Bard: keep singing" in scene.play()


def test_it_aims_at_the_weapon_of_one_whose_armour_it_cannot_pierce():
    """That blow meets no armour, only the level."""
    bandit = monster("Bandit", intellect="human", attacks=[attack("sword", accuracy=14, damage=7)])
    for armor, aims in (({"class": "plate", "magic": 3}, True), ({"class": "cloth"}, False)):
        scene = smart(character(strength=20, armor=armor), bandit)
        scene.play(order("Bandit", "attack", target="Ann"), dice=[3, 12])
        assert bool(choice_of(scene, "Bandit").options & terms.AIM_WEAPON) == aims


def test_it_aims_at_the_head_of_a_nimble_foe_only_when_its_guard_is_open():
    for options, aims in ((["power-damage"], True), ([], False)):
        foe = character("Foe", agility=20, skills={"fighter": 3}, life=60, identified=True)
        scene = smart(character(intelligence=24, strength=24, skills={"fighter": 4}), foe)
        intent = choice_of(scene, "Ann", order("Foe", "attack", target="Ann", options=options))
        assert bool(intent.options & terms.AIM_HEAD) == aims
