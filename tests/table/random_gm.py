"""A GM who does anything that the table offers, at random."""

from gunbai.core.combatant import Side
from gunbai.core.fight import Outcome
from gunbai.core.table_contract.forms import Number, Select, SelectMany, Switch
from gunbai.core.table_contract.shown import Map
from gunbai.table import Pace
from gunbai.table.views import Decision, Pause, WantedRoll


def answers(random, form):
    def answer(field):
        if isinstance(field, Select):
            return random.choice(list(field.options))
        if isinstance(field, SelectMany):
            return random.sample(list(field.options), min(len(field.options), random.choice([0, 1, 1, 1, 2])))
        if isinstance(field, Number):
            return random.choice([None, None, random.randint(max(field.least, -4), min(field.most, 6))])
        return random.random() < 0.2 if isinstance(field, Switch) else random.choice(["", "霧"])

    return form.in_use({field.key: answer(field) for field in form.fields})


def place(random, view):
    return (
        (random.uniform(-5, 15), random.uniform(-3, 3))
        if isinstance(view.field, Map)
        else random.randrange(3)
    )


def choice(random, table, view, who):
    forms = table.action_forms(who)
    if forms and random.random() < 0.2:
        form = random.choice(forms)
        return table.compose(who, form.key, answers(random, form)).choice
    if random.random() < 0.05:
        return table.offer_to_move(who, place(random, view)).choice
    if random.random() < 0.5:
        return table.suggestion(who).choice
    return random.choice([offer for offer in table.offers(who) if not offer.refusal]).choice


def play(random, table, view):
    """Answer the prompt."""
    prompt = view.prompt
    if isinstance(prompt, Pause):
        table.proceed(view.revision)
    elif isinstance(prompt, WantedRoll):
        table.give_roll(view.revision, random.choice([None, str(random.randint(prompt.least, prompt.most))]))
    elif not isinstance(prompt, Decision):
        table.carry_on(view.revision)
    elif any(one.again for one in prompt.side) and random.random() < 0.3:
        table.repeat(view.revision)
    elif random.random() < 0.1:
        table.follow_tactics(view.revision)
    else:
        later = prompt.side[1:] if len(prompt.side) > 1 and random.random() < 0.4 else prompt.side
        some = random.sample(later, random.randint(1, len(later)))
        table.declare(view.revision, {one.who: choice(random, table, view, one.who) for one in some})


def overrule(random, table, view):
    """Make a ruling, and give its name and whom it was about."""
    deciding = [card for card in view.cards if card.deciding]
    card = random.choice(deciding if deciding and random.random() < 0.3 else view.cards)
    revision, who, other = view.revision, card.who, random.choice(view.cards).who
    life = random.randint(-3, card.figure.life.most)

    def submit(about):
        if forms := table.forms(about):
            form = random.choice(forms)
            table.submit(revision, about, form.key, answers(random, form))

    def correct():
        entry = table.entry(random.choice([who, other]))
        present = {table.game.tabletop().present_points[0]: life} if random.random() < 0.3 else {}
        table.correct(revision, who, entry | present)

    def add():
        entries = [table.entry(one) for one in (other, who)][: random.choice([1, 1, 2])]
        table.add(revision, entries, random.choice(list(Side)), hidden=random.random() < 0.3)

    hidden = random.choice([one for one in view.cards if one.hidden] or [card]).who
    rulings = {
        "life": lambda: table.set_points(revision, who, life=life),
        "mind": lambda: table.set_points(revision, who, mind=random.randint(0, 3)),
        "end condition": lambda: table.end_condition(revision, who, 0),
        "put": lambda: table.put(revision, who, place(random, view)),
        "add": add,
        "hide": lambda: table.hide(revision, who),
        "reveal": lambda: table.reveal(revision, hidden),
        "remove": lambda: len(view.cards) > 1 and table.remove(revision, who),
        "identify": lambda: table.identify(revision, who, random.random() < 0.7),
        "correct": correct,
        "cancel": lambda: table.cancel_declaration(revision, who),
        "hand": lambda: table.set_control(revision, who, by_hand=not card.by_hand),
        "dice": lambda: table.set_control(
            revision, random.choice([who, card.side]), own_dice=not card.own_dice
        ),
        "pace": lambda: table.set_pace(revision, random.choice(list(Pace))),
        "end": lambda: random.random() < 0.3 and table.end_fight(revision, Outcome.PEACE),
        "form for all": lambda: submit(None),
        "form": lambda: submit(who),
    }
    name = random.choice([*rulings, *["form"] * 3])
    rulings[name]()
    return name, who


def go_on(random, table, view):
    """Any step of an adventure's."""
    scenes = table.evening().adventure.scenes
    step = random.choice([table.roll_for_scene, table.skip_scene, table.take_rest, None])
    step(view.revision) if step else table.play_scene(view.revision, random.choice(scenes).number)
