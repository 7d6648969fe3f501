"""The game's words as people write them: the English spelling, the Japanese one, and any others."""

from gunbai.schema.words import Vocabulary
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import CURSE, IRREMOVABLE, ORDINARY, Among, Kind, Resist, Slot, Tie
from gunbai.sword_world.state.terms import Action, Intellect, Movement, School, Surprise

ACTIONS = Vocabulary(
    {
        Action.ATTACK: ["attack", "攻撃", "通常攻撃"],
        Action.SHOOT: ["shoot", "射撃", "throw", "投擲", "複数投擲"],
        Action.SNIPE: ["snipe", "狙撃"],
        Action.RELOAD: ["reload", "装填"],
        Action.CHARGE: ["charge", "突撃"],
        Action.RAM: ["ram", "体当たり"],
        Action.GRAPPLE: ["grapple", "組み合い"],
        Action.STRANGLE: ["strangle", "絞め"],
        Action.PIN: ["pin", "押さえ込み", "押え込み"],
        Action.ESCAPE: ["escape", "脱出"],
        Action.CAST: ["cast", "魔法", "breathe", "ブレス"],
        Action.DEFEND: ["defend", "防御専念"],
        Action.RESIST: ["resist", "抵抗専念"],
        Action.MOVE: ["move", "移動", "close", "接近"],
        Action.WITHDRAW: ["withdraw", "離脱"],
        Action.FLEE: ["flee", "逃亡"],
        Action.STAND: ["stand", "立ち上がる"],
        Action.DRAW: ["draw", "構える"],
        Action.SHEATHE: ["sheathe", "鞘に戻す", "しまう"],
        Action.PASS: ["pass", "持ち手を替える"],
        Action.REGRIP: ["regrip", "持ち替える"],
        Action.PICK_UP: ["pick-up", "拾う"],
        Action.SWAP: ["swap", "構え直す", "構えなおす"],
        Action.SLING: ["sling", "背負う"],
        Action.UNSLING: ["unsling", "背から下ろす"],
        Action.WAIT: ["wait", "待機"],
        Action.SURRENDER: ["surrender", "降伏", "降参"],
        Action.DROP: ["drop", "捨てる"],
        Action.FIGHT_AS: ["fight-as", "技能を選ぶ"],
        Action.PROCEED: ["proceed", "宣言どおり"],
        Action.CANCEL: ["cancel", "取り消す", "キャンセル"],
        Action.COUNTER: ["counter", "反撃"],
        Action.SWITCH: ["switch", "目標を変える"],
    }
)

_JAPANESE_OPTIONS = {
    terms.POWER_DAMAGE: ["強打・ダメージ", "強打"],
    terms.POWER_CRITICAL: ["強打・クリティカル"],
    terms.HOLD_BACK: ["手加減"],
    terms.SWEEP: ["なぎ払い"],
    terms.TWO_WEAPONS: ["両手同時攻撃"],
    terms.AIM_HEAD: ["頭狙い"],
    terms.AIM_ARM: ["腕狙い"],
    terms.AIM_LEG: ["脚狙い", "足狙い"],
    terms.AIM_WEAPON: ["武器狙い"],
}
OPTIONS = Vocabulary(
    {option: [name, *_JAPANESE_OPTIONS[option]] for option, name in terms.OPTION_NAMES.items()}
)

MOVEMENTS = Vocabulary(
    {
        Movement.STILL: ["still", "静止"],
        Movement.NORMAL: ["normal", "通常移動"],
        Movement.FULL: ["full", "全力移動"],
    }
)

MODES = Vocabulary(
    {
        "thrust": ["thrust", "突き"],
        "cut": ["cut", "切り"],
        "pick": ["pick", "刺し"],
        "beat": ["beat", "叩き"],
        "trip": ["trip", "引っかけ"],
        "off-hand": ["off-hand", "逆手"],
    }
)

COMBAT_SKILLS = Vocabulary({"fighter": ["fighter", "ファイター"], "thief": ["thief", "シーフ"]})
BARE_HANDS = Vocabulary({"bare-hands": ["bare-hands", "素手"]})

SCHOOLS = Vocabulary(
    {
        School.ANCIENT: ["ancient", "古代語魔法", "古代語"],
        School.SPIRIT: ["spirit", "精霊魔法", "精霊"],
        School.HOLY: ["holy", "神聖魔法", "神聖"],
        School.DARK: ["dark", "暗黒魔法", "暗黒"],
        School.DRAGON: ["dragon", "竜語魔法", "竜語"],
        School.SONG: ["song", "呪歌"],
        School.COMMON: ["common", "共通語魔法", "共通語"],
        School.INNATE: ["innate", "特殊能力"],
    }
)

SPELL_KINDS = Vocabulary(
    {
        Kind.DAMAGE: ["damage", "ダメージ"],
        Kind.MIND_DAMAGE: ["mind-damage", "精神点ダメージ"],
        Kind.ARROW: ["arrow", "必中の矢"],
        Kind.HEAL: ["heal", "回復"],
        Kind.FULL_HEAL: ["full-heal", "全回復"],
        Kind.EFFECT: ["effect", "効果"],
        Kind.PANIC: ["panic", "恐慌"],
        Kind.DISPEL: ["dispel", "解除"],
        Kind.CALM: ["calm", "平静"],
        Kind.CURE_POISON: ["cure-poison", "解毒"],
        Kind.GIVE_MIND: ["give-mind", "精神点譲渡"],
        Kind.CURE: ["cure", "治療"],
        Kind.UNCURSE: ["uncurse", "解呪"],
        Kind.CANCEL_MAGIC: ["cancel-magic", "完全解除"],
        Kind.REQUIEM: ["requiem", "鎮魂"],
        Kind.SLAY: ["slay", "即死"],
        Kind.SEND_AWAY: ["send-away", "転移"],
        Kind.DISARM: ["disarm", "武器を落とす"],
        Kind.RUIN_WEAPON: ["ruin-weapon", "武器を壊す"],
        Kind.SUMMON: ["summon", "召喚"],
        Kind.WALL: ["wall", "壁"],
    }
)

GODS = Vocabulary(
    {
        "pharis": ["Pharis", "ファリス", "至高神"],
        "myrii": ["Myrii", "マイリー", "戦神"],
        "rahda": ["Rahda", "ラーダ", "知識神"],
        "cha-za": ["Cha Za", "チャ・ザ", "チャ＝ザ", "幸運神"],
        "marfa": ["Marfa", "マーファ", "大地母神"],
        "braki": ["Braki", "ブラキ"],
        "wehner": ["Wehner", "ヴェーナー"],
        "ganeed": ["Ganeed", "ガネード"],
        "fenes": ["Fenes", "フェネス"],
        "phalaris": ["Phalaris", "ファラリス", "暗黒神"],
        "kardis": ["Kardis", "カーディス", "破壊神"],
        "mirleaf": ["Mirleaf", "ミルリーフ"],
        "nameless": ["the Nameless God", "名もなき狂気の神", "nameless", "名も無き狂気の神"],
    }
)

AMONG = Vocabulary(
    {
        Among.EVERYONE: ["everyone", "全員"],
        Among.OTHERS: ["others", "術者以外"],
        Among.ALLIES: ["allies", "味方"],
        Among.FOES: ["foes", "敵"],
    }
)

MEASURES = Vocabulary(
    {
        "targets": ["targets", "目標数"],
        "range": ["range", "距離"],
        "duration": ["duration", "持続時間"],
        "area": ["area", "効果範囲"],
        "certainty": ["certainty", "確実化"],
        "boost": ["boost", "達成値"],
    }
)

RESISTANCES = Vocabulary({"mind": ["mind", "精神力"], "life": ["life", "生命力"]})

TIES = Vocabulary(
    {
        Tie.NONE: ["none", "なし"],
        Tie.SOURCE: ["source", "かけた者"],
        Tie.HOLD: ["hold", "捕らえている間"],
        Tie.WEAPON: ["weapon", "武器を持つ間"],
    }
)

TENACITIES = Vocabulary(
    {ORDINARY: ["ordinary", "通常"], CURSE: ["curse", "呪い"], IRREMOVABLE: ["irremovable", "解除不可"]}
)

RESISTS = Vocabulary(
    {
        Resist.NONE: ["none", "なし"],
        Resist.REDUCES: ["reduces", "効果減少"],
        Resist.NEGATES: ["negates", "効果消滅"],
    }
)

SLOTS = Vocabulary(
    {
        Slot.NONE: ["none", "なし"],
        Slot.MIND: ["mind", "精神"],
        Slot.BODY: ["body", "肉体"],
        Slot.WEAPON: ["weapon", "武器"],
    }
)

# The conditions that a spell or a poison may bring.
CONDITIONS = Vocabulary(
    {
        terms.PRONE: ["prone", "転倒"],
        terms.ASLEEP: ["asleep", "睡眠"],
        terms.PARALYZED: ["paralyzed", "麻痺"],
        terms.BOUND: ["bound", "束縛"],
        terms.ROOTED: ["rooted", "移動不能"],
        terms.SILENCED: ["silenced", "魔法不可", "沈黙"],
        terms.DISTRACTED: ["distracted", "集中不可"],
        terms.CONFUSED: ["confused", "混乱"],
        terms.PANICKED: ["fleeing", "逃走"],
        terms.KNOCKED_OUT: ["knocked-out", "気絶"],
        terms.MISSILE_PROOF: ["missile-proof", "飛び道具無効"],
        terms.ELUSIVE: ["elusive", "当てにくい"],
        terms.AIRBORNE: ["airborne", "飛行"],
        terms.POISONED: ["poisoned", "毒"],
        terms.DAZED: ["dazed", "放心"],
        terms.FETTERED: ["fettered", "拘束"],
        terms.CHARMED: ["charmed", "魅了"],
        terms.FRENZIED: ["frenzied", "狂乱"],
        terms.SWALLOWED: ["swallowed", "丸呑み"],
        terms.STUCK: ["stuck", "捕縛"],
        terms.PETRIFIED: ["petrified", "石化"],
        terms.BLIND: ["blind", "盲目"],
        terms.LIT: ["lit", "明かり"],
        terms.INVISIBLE: ["invisible", "透明"],
        terms.REFLECTING: ["reflecting", "魔法反射"],
        terms.SPELL_PROOF: ["spell-proof", "魔法無効"],
        terms.LUCKY: ["lucky", "幸運"],
        terms.EXPOSED: ["exposed", "弱点露出"],
        terms.UNHEALING: ["unhealing", "回復不能"],
        terms.HASTED: ["hasted", "加速"],
        terms.SLOWED: ["slowed", "減速"],
        terms.HAMPERED: ["hampered", "移動半減"],
        terms.AFLOAT: ["afloat", "水上歩行"],
        terms.AMPHIBIOUS: ["amphibious", "水中適応"],
    }
)

# With those that only the rules bring, which an effect may still depend on.
ALL_CONDITIONS = Vocabulary(
    {
        **CONDITIONS.spellings,
        terms.ENTANGLED: ["entangled", "絡まれている"],
        terms.SEIZED: ["seized", "締めつけられている"],
        terms.GRAPPLING: ["grappling", "組み合い中"],
        terms.PINNED: ["pinned", "押さえ込まれている"],
        terms.STRANGLED: ["strangled", "絞められている"],
        terms.SURPRISED: ["surprised", "不意打ちを受けた"],
        terms.SINGING: ["singing", "演奏中"],
        terms.IN_WATER: ["in-water", "腰まで水中"],
        terms.HIDDEN: ["hidden", "潜伏"],
        terms.AIMING: ["aiming", "照準中"],
        terms.LOADING: ["loading", "装填中"],
        terms.CONCENTRATING: ["concentrating", "集中"],
        terms.AS_FIGHTER: ["as-fighter", "ファイター技能で戦う"],
        terms.AS_THIEF: ["as-thief", "シーフ技能で戦う"],
        terms.PURSUED: ["pursued", "追われている"],
        terms.MOUNTED: ["mounted", "騎乗中"],
        terms.SUNLIT: ["sunlit", "日光"],
        terms.MIRRORING: ["mirror", "鏡を構える"],
        terms.HALF_BLIND: ["half-blind", "視覚以外で知覚"],
        terms.EYES_AVERTED: ["eyes-averted", "目をそらす"],
        terms.SUMMONED: ["summoned", "召喚中"],
    }
)

MEANS = Vocabulary(
    {
        terms.BY_MELEE: ["melee", "接近戦"],
        terms.BY_MISSILE: ["missiles", "飛び道具"],
        terms.BY_MAGIC: ["magic", "魔法"],
        terms.BY_EARTH_MAGIC: ["earth-magic", "大地の魔法"],
    }
)

BLOCKED = Vocabulary(
    {
        terms.BY_MELEE: ["passage", "通行"],
        terms.BY_MISSILE: ["missiles", "飛び道具"],
        terms.BY_MAGIC: ["sight", "視線"],
    }
)

TRIGGERS = Vocabulary(
    {
        terms.ON_HIT: ["hit", "命中したとき"],
        terms.WHEN_STRUCK: ["struck", "攻撃を受けたとき"],
        terms.AT_ROUND_END: ["round-end", "ラウンドの終わり"],
        terms.ON_ACTING: ["acts", "行動したとき"],
        terms.ON_MEETING: ["met", "出会ったとき"],
        terms.AS_IT_RUNS_OUT: ["runs-out", "効果が切れたとき"],
    }
)

ELEMENTS = Vocabulary(
    {
        terms.FIRE: ["fire", "炎", "火"],
        terms.COLD: ["cold", "冷気", "ice", "氷"],
        terms.LIGHTNING: ["lightning", "電撃"],
        terms.EARTH: ["earth", "大地"],
        terms.POISON: ["poison", "毒"],
        terms.WIND: ["wind", "風"],
        terms.WATER: ["water", "水"],
        terms.WOOD: ["plants", "植物"],
        terms.LIGHT: ["light", "光"],
        terms.DARKNESS: ["darkness", "闇"],
        terms.GAZE: ["gaze", "視線"],
        terms.SOUND: ["sound", "音"],
        terms.POSSESSION: ["possession", "憑依"],
    }
)

# What a ward may stop.
HARMS = Vocabulary({**ELEMENTS.spellings, terms.WEAPONS: ["weapons", "武器"]})

SURROUNDINGS = Vocabulary(
    {
        terms.FLAME: ["flame", "炎"],
        terms.BARE_EARTH: ["earth", "地面"],
        terms.OUTDOORS: ["outdoors", "屋外"],
        terms.GREENERY: ["plants", "植物"],
        terms.ICE: ["ice", "氷雪"],
        terms.CORPSES: ["corpses", "死体"],
    }
)
SEXES = Vocabulary({terms.MALE: ["male", "男"], terms.FEMALE: ["female", "女"]})

HANDEDNESS = Vocabulary(
    {
        0: ["right", "右", "右利き"],
        terms.LEFT_HANDED: ["left", "左", "左利き"],
        terms.AMBIDEXTROUS: ["both", "両手", "両手利き", "ambidextrous"],
    }
)

BODIES = Vocabulary(
    {
        terms.BIPED | terms.HUMANOID: ["humanoid", "人型"],
        terms.BIPED: ["biped", "二足歩行"],
        0: ["beast", "獣", "four-legged", "四足歩行", "other", "その他"],
    }
)

MONSTER_TRAITS = Vocabulary(
    {
        terms.GIANT: ["giant", "巨人"],
        terms.MIND_IMMUNE: ["mind-immune", "精神的な攻撃は無効"],
        terms.UNDEAD | terms.HURT_BY_HEALING | terms.BREATHLESS | terms.SLEEPLESS: ["undead", "アンデッド"],
        terms.BREATHLESS: ["breathless", "呼吸しない"],
        terms.SLEEPLESS: ["sleepless", "不眠"],
        terms.NORMAL_WEAPON_PROOF: ["normal-weapon-proof", "通常武器無効"],
        terms.BLADE_PROOF: ["blade-proof", "刃のついた武器はクリティカルしない"],
        terms.HURT_BY_HEALING: ["hurt-by-healing", "治癒魔法でダメージ"],
        terms.SPIRIT: ["spirit", "精霊"],
        terms.WILDLIFE: ["wildlife", "動植物", "animal", "動物"],
        terms.CONJURED: ["conjured", "召喚獣"],
        terms.PUPPET: ["puppet", "パペット"],
        terms.WILDLIFE | terms.PLANT: ["plant", "植物"],
        terms.CONSTRUCT | terms.BREATHLESS | terms.SLEEPLESS: ["construct", "魔法生物"],
        terms.DEMON: ["demon", "魔神"],
        terms.HAUNT: ["haunt", "ホーント"],
        terms.GIANT | terms.HUGE: ["huge", "巨体"],
        terms.SIGHTLESS: ["sightless", "視覚に頼らない"],
        terms.DARK_SIGHTED: ["dark-sighted", "暗視"],
        terms.WEAPON_PROOF: ["weapon-proof", "武器無効"],
        terms.CRITICAL_PROOF: ["critical-proof", "武器ではクリティカルしない"],
        terms.SOLID: ["solid", "一部の武器ではクリティカルしない"],
        terms.BODILESS | terms.WEAPON_PROOF | terms.BREATHLESS: ["bodiless", "物理的な攻撃は無効"],
    }
)

# The kinds of creature that a spell or an effect may be for, or pass over.
NATURES = Vocabulary(
    {
        terms.HUMANOID: ["humanoid", "人型"],
        terms.GIANT: ["giant", "巨人"],
        terms.HUGE: ["huge", "巨体"],
        terms.WILDLIFE: ["wildlife", "動植物"],
        terms.PLANT: ["plant", "植物"],
        terms.UNDEAD: ["undead", "アンデッド"],
        terms.HAUNT: ["haunt", "ホーント"],
        terms.CONSTRUCT: ["construct", "魔法生物"],
        terms.SPIRIT: ["spirit", "精霊"],
        terms.DEMON: ["demon", "魔神"],
        terms.BREATHLESS: ["breathless", "呼吸しない"],
        terms.SIGHTLESS: ["sightless", "視覚に頼らない"],
        terms.DARK_SIGHTED: ["dark-sighted", "暗視"],
        terms.CONJURED: ["conjured", "召喚獣"],
        terms.PUPPET: ["puppet", "パペット"],
        terms.METAL_ARMOR: ["metal-armored", "金属鎧"],
        terms.MAGIC_ARMOR: ["magic-armored", "魔法の鎧"],
    }
)

ATTACK_TRAITS = Vocabulary(
    {
        terms.SEIZES: ["strangles", "締め", "締めつけ"],
        terms.TRIPS: ["rams", "体当たり"],
        terms.ENTANGLES: ["entangles", "絡み取り"],
        terms.SWEEPS: ["sweeps", "なぎ払い"],
        terms.CHARGES: ["charges", "突撃"],
        terms.BLUNT: ["blunt", "鈍器"],
        terms.SUPERNATURAL: ["magic", "魔法の武器"],
        terms.SEIZES | terms.CAPTURES: ["captures", "捕獲"],
        terms.HARMLESS: ["harmless", "ダメージなし"],
        terms.EACH_FOE: ["each-foe", "接敵した全員"],
        terms.SEIZES | terms.CAPTURES | terms.LATCHES: ["latches", "取りつき"],
        terms.SEIZES | terms.HUGS: ["hugs", "抱え込み"],
        terms.EACH_FOE | terms.RUNS_DOWN: ["runs-down", "轢き逃げ"],
    }
)

WEAPON_KINDS = Vocabulary({terms.BLADE: ["blade", "刃"], terms.BLUNT: ["blunt", "鈍器"]})

INTELLECTS = Vocabulary(
    {
        Intellect.NONE: ["none", "なし"],
        Intellect.ALMOST_NONE: ["almost-none", "ほとんどなし"],
        Intellect.OBEYS: ["obeys-orders", "命令を聞く"],
        Intellect.ANIMAL: ["animal", "動物なみ", "動物並み"],
        Intellect.LOW: ["low", "低い"],
        Intellect.HUMAN: ["human", "人間なみ", "人間並み"],
        Intellect.HIGH: ["high", "高い"],
        Intellect.VERY_HIGH: ["very-high", "きわめて高い", "非常に高い"],
    }
)

SURPRISES = Vocabulary(
    {
        Surprise.NONE: ["none", "なし", "false"],
        Surprise.ROLL: ["roll", "判定", "true"],
        Surprise.PARTY: ["party", "パーティ", "味方"],
        Surprise.ENEMIES: ["enemies", "敵"],
    }
)

GRIPS = Vocabulary({1: ["1H", "片手"], 2: ["2H", "両手"]})
PLACES = Vocabulary({"hand": ["hand", "手"], "sheath": ["sheath", "鞘"], "back": ["back", "背中"]})
RANKS = Vocabulary({"front": ["front", "前衛", "前列"], "back": ["back", "後衛", "後列"]})
TWO_WEAPON_LIMITS = Vocabulary({"both": ["both", "両方"], "one": ["one", "片方"]})
