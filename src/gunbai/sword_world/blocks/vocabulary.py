"""The book's special abilities (特殊能力) that have numbers: the words for each, and what it needs."""

from operator import itemgetter

from gunbai.locale import N_
from gunbai.sword_world.blocks import records
from gunbai.sword_world.blocks.ability_form import (
    BONUS,
    BY_ITS_EFFECT,
    KEY,
    LEVEL,
    OUTCOME,
    POINTS,
    POWER,
    REACH,
    TARGET,
    TOXICITY,
    Form,
    Usual,
)
from gunbai.sword_world.schema import words

# What any ability that works on a victim may say besides.
WORKING = (*TARGET, *OUTCOME, "bonus", "element", "resist", "resisted_by", "rounds", "delay")
USED = (*WORKING, *REACH, "every", "chance", "alone", "when")
EARSHOT = 50  # metres, as for a song
SIGHT = 10  # as for Petrification


HALLUCINATION = Usual(
    {"all_rolls": -4},
    ["all_rolls"],
    N_("it takes 4 from every roll, as the book's hallucinations do"),
    ["hallucinates"],
)
IN_SIGHT = Usual({"range": SIGHT}, [*REACH, "when"], N_("it is aimed at one foe within 10 m"))
STICKY = Usual({}, [], N_("it holds as the giant webspinner's does"))
POISONOUS = {"element": ["poison"], "resisted_by": "life"}

# The first that understands all of a text is the one.
FORMS = [
    *(
        Form(
            rf"(?:{spellings[2]})(?:魔法)?|{spellings[0]}(?: magic)?",
            "magic",
            given={"school": spellings[0]},
            needs=[LEVEL, POWER],
            takes=["god", *(["element"] if spellings[0] == "spirit" else [])],
            bare="level",
            record=records.magic,
        )
        for spellings in words.SCHOOLS.spellings.values()
        if spellings[0] in ("ancient", "spirit", "holy", "dark", "dragon")
    ),
    Form(
        "再生|リジェネレー(?:ト|ション)|(?:life point )?regenerat(?:e|ion)",
        "regeneration",
        needs=[POINTS],
        bare="points",
        record=itemgetter("points"),
    ),
    Form(
        "擬態|カモフラージュ|保護色|不意打ち|奇襲|camouflage|surprise attack",
        "camouflage",
        needs=[TARGET],
        bare="target_number",
        record=itemgetter("target_number"),
    ),
    Form(
        "毒の?血液?|血液?[にがの]毒|poison(?:ous)? blood",
        "powers",
        ("毒の血", "poisonous blood"),
        POISONOUS,
        [TOXICITY, OUTCOME],
        WORKING,
        usual=[HALLUCINATION],
        record=records.on_the_weapon,
    ),
    Form(
        "毒の?(?:体表|皮膚)|(?:体表|皮膚)[にがの]毒|poison(?:ous)? (?:body surface|skin)",
        "powers",
        ("体表の毒", "poisonous skin"),
        POISONOUS | {"when": "struck"},
        [TOXICITY, OUTCOME],
        WORKING,
        usual=[HALLUCINATION],
    ),
    Form(
        "ブレス|吐息|息|吐く|吐き出す|噴く|吹く|breath(?:es?)?",
        "breath",
        ("ブレス", "breath"),
        needs=[TARGET, OUTCOME, REACH],
        takes=[key for key in USED if key != "when"],
        usual=[
            HALLUCINATION,
            Usual(
                {"range": 5}, REACH, N_("it reaches 5 m, as the book's breaths at one victim do"), ["alone"]
            ),
        ],
    ),
    Form(
        "猛?毒(?!性)|poison",
        "poison",
        needs=[TOXICITY, OUTCOME],
        takes=[key for key in (*WORKING, "when") if key not in ("kind", "element", "fear")],
        bare="target_number",
        usual=[
            HALLUCINATION,
            Usual(
                {"delay": 1},
                ["delay", "key"],
                N_("it takes hold as the next round ends, as most of the book's poisons do"),
                ["conditions", "all_rolls"],
            ),
        ],
        record=records.poison,
    ),
    Form(
        "精神[力点]?[のを]?(?:奪取|吸収|奪う|吸う)|精神[点力]?(?:への|に)?ダメージ|ドレイン"
        "|steal mental power|mental damage|drains? mind",
        "on_hit",
        ("精神力奪取", "mind drain"),
        {"kind": "mind-damage"},
        [KEY, BONUS],
        ["target_number", "resist", "when"],
    ),
    Form(
        "視線|凝視|邪眼|魔眼|にらみ|gaze",
        "powers",
        ("視線", "gaze"),
        {"element": ["gaze"]},
        [TARGET, OUTCOME],
        USED,
        usual=[
            HALLUCINATION,
            Usual(
                {"when": "met"},
                [*REACH, "when", "every", "chance"],
                N_("each foe resists it once, on meeting, as with a vampire's"),
                ["fear"],
            ),
            IN_SIGHT,
        ],
    ),
    Form(
        "光線|(?<![a-z])ray",
        "powers",
        ("光線", "ray"),
        {},
        [TARGET, OUTCOME],
        USED,
        usual=[HALLUCINATION, IN_SIGHT],
    ),
    *(
        Form(
            called,
            "powers",
            names,
            {"element": ["sound"]} | given,
            [TARGET, OUTCOME],
            USED,
            usual=[
                Usual({"radius": EARSHOT}, [*REACH, "when", "alone"], N_("it is heard within 50 m")),
                IN_SIGHT,
            ],
        )
        for called, names, given in (
            ("咆哮|咆吼|ほうこう|雄叫び|roar", ("咆哮", "roar"), {"fear": True}),
            ("歌声?|song", ("歌", "song"), {"among": "foes"}),
        )
    ),
    Form(
        "絶叫|悲鳴|叫び声?|scream",
        "powers",
        ("絶叫", "scream"),
        {"element": ["sound"], "among": "others"},
        [TARGET, OUTCOME],
        USED,
        usual=[
            Usual({"stuns": True}, OUTCOME, N_("it stuns for a round, as a mandrake's does")),
            Usual({"radius": 5}, [*REACH, "when"], N_("it is heard within 5 m")),
        ],
    ),
    Form(
        "呪い|curse",
        "on_hit",
        ("呪い", "curse"),
        {"conditions": "unhealing"},
        [TARGET],
        ["when"],
        "target_number",
        [Usual({}, [], N_("it stops all recovery, as a mummy's does"))],
        records.curse,
    ),
    Form(
        "(?:取り[つ付]いて)?吸血|血を吸う|blood ?suck(?:ing)?",
        "on_hit",
        ("吸血", "bloodsucking"),
        needs=[KEY, BONUS],
        record=records.bloodsucking,
        holds="latches",
    ),
    Form(
        "丸[呑飲の]み|[呑飲の]み[込こ][みむ]|消化|swallow(?:s| whole)?",
        "on_hit",
        ("丸呑み", "swallowing"),
        needs=[KEY, BONUS],
        takes=["delay"],
        record=records.swallowing,
        holds="captures",
        holds_if="delay",
    ),
    Form("強?酸|acid", "on_hit", ("酸", "acid"), needs=[KEY, BONUS], takes=["when"]),
    Form(
        "(?:粘着性?の?)?糸|[絡から]+み[つ付]き|[絡から]+め[と取]り|entangling",
        "on_hit",
        ("糸", "thread"),
        needs=[TARGET],
        bare="target_number",
        usual=[STICKY],
        record=records.web,
    ),
    Form(
        "(?:クモの|蜘蛛の)?巣|web",
        "powers",
        ("巣", "web"),
        {"when": "met", "dodged": True},
        [TARGET],
        bare="target_number",
        usual=[STICKY],
        record=records.web,
    ),
    Form(
        "(?:締め|絞め|しめ)(?:[つ付]け)?る?|巻き[つ付]き|strangl(?:ing|es?)",
        "attack",
        takes=["most_on_one"],
        holds="strangles",
    ),
    Form("捕獲|捕縛|つかみ|掴み|captures?", "attack", takes=["most_on_one"], holds="captures"),
    # 石化（抵抗の目標値＝11）, and then any name with all its numbers: 石つぶて（射程30m、魔力5、打撃力20）.
    Form(
        BY_ITS_EFFECT,
        "powers",
        ("能力", "power"),
        {},
        [TARGET, OUTCOME],
        USED,
        usual=[HALLUCINATION, IN_SIGHT],
    ),
    Form(
        r"^(?P<name>[^()0-9]{1,12})(?=\(.*[0-9])",
        "powers",
        needs=[TARGET, OUTCOME, REACH],
        takes=USED,
        usual=[Usual({}, ["when"], N_("it is used in place of the monster's attacks"))],
    ),
]
