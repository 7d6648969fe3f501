import io
import json
import re
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import gunbai
from tests.encounters import EXAMPLES, HERO, OGRE, melee

NASTY = "<b>&amp; \"'[bold]{HP}*_x_*\n# 1"
SECRET = OGRE | {"name": "Vlad", "unknown_name": "Shadow", "life": 777, "notes": "hates garlic"}


def ccfolia(source, **options):
    pastes = [json.loads(paste) for paste in gunbai.ccfolia_pieces(source, **options).values()]
    assert {paste["kind"] for paste in pastes} == {"character"}
    return [paste["data"] for paste in pastes]


def udonarium(source, **options):
    archive = ZipFile(io.BytesIO(gunbai.udonarium_zip(source, **options)))
    return [ElementTree.fromstring(archive.read(name)) for name in archive.namelist()]


def played(encounter, seed=1):
    referee = gunbai.Referee(encounter, seed=seed)
    referee.play_out()
    return referee


def everything(encounter, **options):
    pieces = [ElementTree.tostring(piece, "unicode") for piece in udonarium(encounter, **options)]
    return [str(ccfolia(encounter, **options)), str(pieces), gunbai.fight_log(played(encounter), **options)]


def commands(piece):
    return [line.split()[0] for line in piece["commands"].splitlines()]


def test_a_characters_piece_has_its_points_and_rolls():
    """Fighter 3 with +2 for dexterity, agility and strength, +3 for life and +1 for mind."""
    gear = {
        "weapons": {"name": "broadsword", "strength": 16},
        "armor": {"class": "hard-leather", "strength": 12},
    }
    guy, _ogre = ccfolia(melee([HERO | gear]))
    assert (guy["name"], guy["initiative"]) == ("Guy", 17)
    assert guy["status"] == [
        {"label": "life points", "value": 18, "max": 18},
        {"label": "mind points", "value": 11, "max": 11},
    ]
    assert {"label": "evasion", "value": "5"} in guy["params"]
    assert commands(guy) == ["2D6+5", "K16+5@10", "K12+3@13", "2D6+5", "2D6+6", "2D6+4", "2D6"]


def test_a_casters_palette_has_damage_that_can_critical_and_healing_that_cannot():
    """Priest 3 with +1 for intelligence. Force and Cure Wounds both have key 10."""
    palette = ccfolia(melee([HERO | {"skills": {"priest": 3}}]))[0]["commands"].splitlines()
    assert {"2D6+4 holy", "K10+4@10 damage: Force", "K10+4@13 healing: Cure Wounds"} <= set(palette)


def test_a_dark_priest_casts_the_holy_list_as_dark_magic():
    palette = ccfolia(melee([HERO | {"skills": {"dark_priest": 3}}]))[0]["commands"].splitlines()
    assert {"2D6+4 dark", "K10+4@10 damage: Force"} <= set(palette)
    assert "2D6+4 holy" not in palette


def test_a_monsters_palette_has_its_powers_with_their_own_numbers():
    tail = {"name": "tail", "accuracy": 14, "damage": 16, "poison": {"toxicity": 14, "key": 20, "bonus": 7}}
    drain = {"name": "drain", "kind": "mind-damage", "key": 10, "bonus": 4}
    breath = {"cone": 20, "target_number": 17, "key": 30, "bonus": 2}
    beast = OGRE | {"attacks": [tail | {"on_hit": drain}], "breath": breath}
    assert ccfolia(melee(enemies=[beast]), reveal=True)[1]["commands"].splitlines()[4:-1] == [
        "2D6+10 breath: mind resists at 17",
        "K30+2@10 damage: breath",
        "K20+2@13 damage if resisted: breath",
        "2D6+7 poison: life resists at 14",
        "K20+7@10 damage: poison",
        "K10+7@13 damage if resisted: poison",
        "K10+4@10 mind damage: drain",
    ]


def test_a_wizards_palette_gives_the_roll_that_each_success_level_needs():
    spell = {
        "name": "Bolt",
        "technique": "create",
        "class": 1,
        "medium": "sight",
        "effect": "damage",
        "impact": 3,
    }
    wizard = {
        "name": "Mia",
        "durability": 6,
        "abilities": {"power": 10, "control": 12, "sense": 14},
        "techniques": {"create": 4},
        "spells": [spell],
    }
    encounter = gunbai.from_data({"game": "wg", "party": [wizard], "enemies": [{"monster": "wolf"}]})
    assert "1D100 Bolt: SL+3 (SL 5 to 1 at or under 14/28/42/56/70;" in ccfolia(encounter)[0]["commands"]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("example", EXAMPLES)
def test_every_palette_line_is_a_bcdice_command(example, language):
    with gunbai.language(language):
        pieces = ccfolia(gunbai.load(example), reveal=True)
    for line in {line for piece in pieces for line in piece["commands"].splitlines()}:
        assert re.match(r"2D6|K\d|1D100", line)
        assert "＞" in gunbai.roll(line).text


def test_extreme_numbers_still_make_commands():
    weapon = {"name": "dagger", "key": 100, "critical": 3, "extra_damage": -9, "accuracy": -9}
    guy = ccfolia(melee([HERO | {"weapons": [weapon], "skills": {"thief": 3}}]))[0]
    assert commands(guy)[:2] == ["2D6-9", "K50-9@3"]


def test_an_udonarium_piece_has_the_saved_shape():
    guy, _ogre = udonarium(melee([HERO | {"current_life": 9}]))
    assert (guy.tag, guy.get("location.name")) == ("character", "table")
    assert guy.findtext("data[@name='character']/data[@name='common']/data[@name='name']") == "Guy"
    life = guy.find("data/data[@name='detail']/data/data[@name='HP']")
    assert (life.get("type"), life.get("currentValue"), life.text) == ("numberResource", "9", "18")
    assert guy.find("chat-palette").get("dicebot") == "SwordWorld"
    assert guy.findtext("chat-palette").startswith("2D6+5 ")


def test_pieces_of_a_fight_in_progress_have_its_wounds():
    referee = gunbai.Referee(melee())
    referee.combatants[0].life = 4
    assert ccfolia(referee)[0]["status"][0]["value"] == 4


def test_foes_numbers_and_true_names_are_left_out_unless_asked_for():
    encounter = gunbai.from_data(
        {"game": "sw", "title": "Vlad's lair", "distance": 0, "party": [HERO], "enemies": [SECRET]}
    )
    for export in everything(encounter):
        assert "Shadow" in export
        assert not re.search(r"Vlad|7\d\d|garlic", export)
    for export in everything(encounter, reveal=True):
        assert "Vlad" in export
        assert re.search(r"7\d\d", export)


def test_a_foes_piece_is_the_same_whatever_its_numbers():
    stronger = SECRET | {"agility": 30, "evasion": 20, "mind": "-"}
    assert ccfolia(melee(enemies=[SECRET])) == ccfolia(melee(enemies=[stronger]))


def test_an_identified_foe_has_its_name_but_no_numbers():
    vlad = ccfolia(melee(enemies=[SECRET | {"identified": True}]))[1]
    assert (vlad["name"], vlad["status"], vlad["params"]) == ("Vlad", [], [])


def test_no_piece_is_lost_to_another_of_the_same_name():
    assert len(ccfolia(melee([HERO | {"name": "Shadow"}], [SECRET]))) == 2


def test_names_pick_the_pieces_and_say_what_to_call_them():
    assert [piece["name"] for piece in ccfolia(melee(), names={1: "Thing"})] == ["Thing"]


def test_a_log_has_a_heading_for_each_round_and_every_other_line():
    referee = played(melee())
    text = gunbai.fight_log(referee, reveal=True, markdown=False)
    rounds = range(1, referee.fight.round + 1)
    assert re.findall(r"(?m)^Round (\d+)$", text) == [str(number) for number in rounds]
    told = [line.strip() for line in referee.narrate() if "Round" not in line]
    assert [line.strip() for line in text.splitlines() if line.startswith("  ")] == told


def test_a_name_stays_text_in_every_export():
    weapon = {"name": NASTY, "class": "sword"}
    encounter = melee([HERO | {"name": NASTY, "weapons": [weapon]}])
    piece, saved = ccfolia(encounter)[0], udonarium(encounter)[0]
    assert piece["name"] == saved.findtext(".//data[@name='name']") == NASTY
    assert piece["commands"] == saved.findtext("chat-palette")
    assert "{" not in piece["commands"]
    assert all(gunbai.roll(line) for line in piece["commands"].splitlines())
    page = MarkdownIt().render(gunbai.fight_log(played(encounter)))
    assert set(re.findall(r"<(\w+)", page)) == {"h1", "h2", "ul", "li"}


@settings(max_examples=200)
@given(st.text("ab1 .)-+=#*_`~|<>&;[](!\\\"'あ", min_size=1).filter(str.strip))
def test_markdown_renders_any_line_as_it_was_written(line):
    tokens = (
        MarkdownIt().enable(["table", "strikethrough"]).parse(gunbai.log_document(line, [(line, [line])]))
    )
    inline = [token.children for token in tokens if token.type == "inline"]
    assert [[(one.type, one.content) for one in parts] for parts in inline] == [[("text", line.strip())]] * 3


@settings(max_examples=40)
@given(st.text(st.sampled_from("\x00\x1b\x7f\x85\r\u2028\u202e\uffff<a"), max_size=6))
def test_control_characters_never_break_a_piece(marks):
    encounter = melee([HERO | {"name": f"a{marks}a"}])
    assert ccfolia(encounter)[0]["name"] == f"a{marks}a"
    assert all(paste.isprintable() for paste in gunbai.ccfolia_pieces(encounter).values())
    assert udonarium(encounter)[0].findtext(".//data[@name='name']").isprintable()
