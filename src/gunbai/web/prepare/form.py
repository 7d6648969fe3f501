"""A model's form, drawn from its fields. Each mistake is shown at the innermost field that it is about."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from gunbai.core.layout import Hint, Surroundings
from gunbai.core.tactics import Style
from gunbai.locale import N_, translator
from gunbai.schema.fields import FLAGS
from gunbai.schema.model import Model
from gunbai.schema.problems import Place
from gunbai.schema.tactics import STYLES, split_fallback
from gunbai.table.library import Shelf
from gunbai.web.panel import Content, Tag, button, icon, symbol_button, tag
from gunbai.web.prepare import controls
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.keeping import open_keeping, open_spells
from gunbai.web.prepare.shapes import (
    Field,
    Group,
    Many,
    Number,
    Pairs,
    Shape,
    Tactic,
    Text,
    Word,
    WordOrGroup,
)
from gunbai.web.prepare.spelling import for_forms, implied

_ = translator("web")

STYLE = Path(__file__).parent / "form.css"
OWN_RULES = "rules"
STYLE_LABELS = {
    Style.SMART: N_("smart: plays as a sensible table does"),
    Style.CASUAL: N_("casual: plays as new players do"),
    Style.BASIC: N_("basic: only attacks the first foe"),
}


class RulesBinding(Binding):
    """A tactic's rules alone. The style that ends their list stays last, whatever is done to them."""

    def update(self, new_value: Callable[[Any], Any], *, typing: bool = False) -> None:
        def whole(now: list[Any]) -> list[Any]:
            rules, last = split_fallback(now)
            return [*new_value(rules), *last]

        super().update(whole, typing=typing)


class Form:
    """For one drawing of the page."""

    def __init__(self, bench: EncounterBench, *, with_problems: bool = True) -> None:
        self._bench = bench
        self._forms = bench.forms
        self._problems = list(bench.review.problems) if with_problems else []
        self._focus_given = False

    def problems(self, place: Place) -> list[Tag]:
        """Those at or under `place` that nothing has shown yet."""
        return [tag("p.problem", message, role="alert") for message in self._take(place)]

    def group(
        self, shape: Group, binding: Binding, without: Iterable[str] = (), in_sight: Mapping[str, Hint] = {}
    ) -> Content:
        """`without` are the fields that the page shows elsewhere. Those `in_sight` leave their folds."""
        given = binding.value or {}
        model = shape.choose(given)
        page, fields, filled = self._forms.page(model), self._forms.fields(model), implied(model, given)
        fields = fields | {name: replace(fields[name], hint=hint) for name, hint in in_sight.items()}

        def drawn(names: Sequence[str]) -> Tag:
            shown = sorted((fields[name] for name in names), key=lambda field: _is_wide(field.shape))
            bindings = [
                binding.inner(one.name, given.get(one.name), self._usual(model, one, given)) for one in shown
            ]
            return tag(".fields", map(self._field, shown, bindings), key="fields")

        first = [*page.first, *page.also(given), *in_sight]
        named = {*first, *without, *page.hidden, *(name for names in page.folds.values() for name in names)}
        rest = [name for name in fields if name not in named]
        content, folds = [drawn(first)], []
        for heading, folded in {**page.folds, _("More"): rest}.items():
            key, names = (binding.path, heading), [name for name in folded if name not in first]
            if any(self._has_problem((*binding.path, name)) for name in names):
                self._bench.unfolded.add(key)
            if names:
                is_open = key in self._bench.unfolded
                in_use = [
                    _mention(fields[name], filled[name])
                    for name in names
                    if filled.get(name) not in (None, [], {})
                ]
                folds.append(self._fold(key, heading, in_use, drawn(names) if is_open else None))
        strangers = [
            self._stranger(binding.inner(key, given[key]), key) for key in given if key not in fields
        ]
        return [content, strangers, tag(".folds", folds, key="folds") if folds else None]

    def _usual(self, model: type[Model], field: Field, given: dict[str, Any]) -> Any:
        """What the field would be if it were left out."""
        others = {name: value for name, value in given.items() if name != field.name}
        usual = implied(model, others).get(field.name, field.default)
        match field.shape:
            case Many(Word(words)) if usual and usual is field.default:
                return [words.name(meaning) for meaning in usual]
        return None if usual is None else for_forms(self._forms, field.shape, usual, field.hint)

    def _fold(self, key: tuple[Place, str], heading: str, in_use: list[str], content: Tag | None) -> Tag:
        opener = tag(
            "button.opener",
            icon("expand_more" if content else "chevron_right"),
            heading,
            None
            if content or not in_use
            else tag("span.in-use.clip", " · ".join(in_use), aria_hidden="true"),
            type="button",
            aria_expanded=str(content is not None).lower(),
            on_click=partial(self._bench.fold, key),
        )
        return tag(".fold" + ".open" * (content is not None), opener, content, key=heading)

    def _field(self, field: Field, binding: Binding) -> Tag:
        shape, help = field.shape, tag("p.help", field.hint.help) if field.hint.help else None
        if _is_wide(shape):
            body = self._value(field, shape, binding.or_usual())
            content = [tag("legend", field.label), help, body, self.problems(binding.path)]
            return tag(f"fieldset.{type(shape).__name__.lower()}", content, key=field.name)
        if isinstance(shape, Word) and shape.words is FLAGS and field.default is not None:
            box = controls.flag_box(field.label, binding.value, binding.usual, binding.set)
            return tag(".cell.flag", box, self.problems(binding.path), key=field.name)
        control = self._value(field, shape, binding)
        problems = self.problems(binding.path)
        size = "long" if isinstance(shape, Text) and shape.long else type(shape).__name__.lower()
        if field.hint.known:  # a number's box would cut its words short
            size = "text"
        return tag(
            f".cell.{size}"
            + ".explained" * bool(help)
            + ".faulty" * bool(problems and binding.value is not None),
            tag("label", field.label, **{"for": binding.id}),
            control,
            problems or help,
            key=field.name,
        )

    def _value(self, field: Field, shape: Shape, binding: Binding) -> Content:
        match shape, binding.value:
            case Word(several=True) as word, _:
                return self._words(field, word, binding)
            case Number() | Text() | Word(), _:
                return self._control(field, shape, binding)
            case Group(), None if self._is_optional(field, binding):
                return self._adder(field.label, binding.path, partial(binding.set, {}))
            case Group(), dict() if self._is_optional(field, binding):
                remove = partial(binding.set, None)
                return self._item(field, shape, binding, [_remover(field.label, remove)])
            case Group(), dict() | None if binding.value is not None or binding.path[-1] == field.name:
                return self.group(shape, binding)
            case WordOrGroup(word, group), value:
                return self._value(field, group if isinstance(value, dict) else word, binding)
            case Many(), list() | None:
                return self._many(field, shape, binding)
            case Pairs(), dict() | None:
                return self._pairs(field, shape, binding)
            case Tactic(), _:
                return self._tactic(field, shape, binding)
        return self._stranger(binding, field.label)

    def _is_optional(self, field: Field, binding: Binding) -> bool:
        return field.optional and binding.path[-1] == field.name

    def _control(self, field: Field, shape: Number | Text | Word, binding: Binding) -> Content:
        attributes: dict[str, Any] = {"id": binding.id, "data_take_focus": self._claim_focus(binding.path)}
        attributes["aria_label"] = None if binding.path[-1] == field.name else field.label
        attributes["aria_invalid"] = "true" if self._has_problem(binding.path) else None
        if isinstance(shape, Word):
            meaning = None if binding.usual is None else controls.meaning_of(shape.words, binding.usual)
            said = field.hint.blank if meaning is None else self._forms.labels(shape.words)[meaning]
            usual, value = f"({said})" if said else "—", binding.value
            if field.hint.words and (meant := controls.meaning_of(shape.words, value)) is not None:
                value = shape.words.name(meant)  # such a field takes the meaning itself too, as in `hands: 2`
            return controls.word_select(self._forms, shape.words, value, usual, binding.set, **attributes)
        bilingual = isinstance(shape, Text) and shape.bilingual
        value, usual = (
            controls.said(self._forms, field.hint.known, one) for one in (binding.value, binding.usual)
        )
        usual = controls.text_of(usual, bilingual)
        if field.hint.blank and (isinstance(shape, Text) or not usual):
            usual = field.hint.blank
        if field.hint.suggest is None:
            return controls.text_box(shape, value, usual, binding.type, **attributes)
        listed = controls.suggestions(f"{binding.id}-list", field.hint.suggest(self._around(binding.path)))
        return [
            controls.text_box(shape, value, usual, binding.type, list=f"{binding.id}-list", **attributes),
            listed,
        ]

    def _words(self, field: Field, shape: Word, binding: Binding) -> Content:
        """A choice for each word, and an empty one for the next. A lone word is written without a list."""
        value = binding.value
        chosen = value if isinstance(value, list) else [] if value is None else [value]

        def change(index: int, word: Any) -> None:
            words = [*chosen[:index], *([word] if word else []), *chosen[index + 1 :]]
            binding.set(words if len(words) > 1 else next(iter(words), None))

        selects = []
        for index, word in enumerate([*chosen, None]):
            blank = field.hint.another if index else f"({field.hint.blank})"
            named: dict[str, Any] = {"aria_label": field.hint.another}
            if index == 0:
                named = {"id": binding.id, "data_take_focus": self._claim_focus(binding.path)}
            pick = partial(change, index)
            selects.append(controls.word_select(self._forms, shape.words, word, blank, pick, **named))
        return selects

    def _many(self, field: Field, shape: Many, binding: Binding) -> Content:
        items, item = binding.value or [], shape.item
        # An empty list must be written only where leaving it out would mean something else.
        nothing: list[Any] | None = [] if binding.usual or field.required or field.name == "tactic" else None

        def flip(word: Any) -> None:
            binding.update(lambda now: _flipped(now or [], word) or nothing)

        if isinstance(item, Word):
            return tag(".cluster", controls.word_chips(self._forms, item.words, items, flip))
        chips = None
        if isinstance(item, WordOrGroup) and isinstance(item.word, Word):
            chosen = [one for one in items if not isinstance(one, dict)]
            chips = tag(
                ".cluster", controls.word_chips(self._forms, item.word.words, chosen, flip), key="words"
            )

        def remove(index: int) -> None:
            binding.update(lambda now: (not shape.size and now[:index] + now[index + 1 :]) or nothing)

        name, rows = field.hint.item or field.label, []
        if isinstance(item, Many):
            name = _("Line of attacks")
        for index, value in enumerate(items):
            if chips and not isinstance(value, dict):
                continue
            inner = binding.inner(index, value)
            is_whole_line = len(items) == 1 and isinstance(
                binding.path[-1], int
            )  # the line has its own remover
            tools = (
                []
                if is_whole_line or index + 1 < (shape.size or 0)
                else [_remover(name, partial(remove, index))]
            )
            if index and isinstance(item, Group):
                tools.insert(0, symbol_button("arrow_upward", _("Move up"), partial(binding.move, index, -1)))
            rows.append(self._item(field, item, inner, tools))
        adders = [] if shape.size and items else self._adders(name, shape, binding)
        is_short = isinstance(item, Number | Text) and not getattr(item, "long", False)
        return tag(
            ".items" + ".short" * is_short + ".numeric" * isinstance(item, Number),
            chips,
            rows,
            tag(".cluster", adders, key="add"),
        )

    def _item(self, field: Field, shape: Shape, binding: Binding, tools: list[Tag]) -> Tag:
        if self._is_spell(shape):
            keep = partial(open_keeping, self._bench, Shelf.SPELLS, binding)
            tools = [symbol_button("bookmark_add", _("Keep in the library"), keep), *tools]
        if isinstance(shape, Group) and isinstance(binding.value, dict):
            body = self.group(shape, binding)
        else:
            body = self._value(field, shape, binding)
        kind = ".attacks" if isinstance(shape, Many) else ".boxed" if isinstance(binding.value, dict) else ""
        content = tag(".grow", body, self.problems(binding.path))
        return tag(f".item{kind}", content, tag(".item-tools", tools), key=binding.path[-1])

    def _adders(self, name: str, shape: Many, binding: Binding) -> list[Tag]:
        new_place = (*binding.path, len(binding.value or []))
        new = [_blank(shape.item)] * (shape.size or 1)
        adders = [self._adder(name, new_place, partial(binding.append, *new))]
        if isinstance(shape.item, WordOrGroup):
            if isinstance(shape.item.word, Word):
                adders.clear()  # its words are chips
            adders.append(self._adder(_("One of your own"), new_place, partial(binding.append, {})))
        if self._is_spell(shape.item):
            pick = partial(open_spells, self._bench, binding.append)
            adders.append(button(_("From the library…"), pick, "add", "bookmarks"))
        return adders

    def _adder(self, name: str, new_place: Place, add: Any) -> Tag:
        def add_and_type() -> None:
            add()
            self._bench.send_keyboard(new_place)

        return button(name, add_and_type, "add", "add", aria_label=_("Add: {thing}").format(thing=name))

    def _pairs(self, field: Field, shape: Pairs, binding: Binding) -> Content:
        """Rows go by their number, since a key changes while it is typed."""

        def change(index: int, part: int, value: Any) -> None:
            def changed(now: dict[str, Any]) -> dict[str, Any]:
                rows = [list(row) for row in now.items()]
                rows[index][part] = "" if value is None else value
                return _mapping(rows)

            binding.update(changed, typing=True)

        def remove(key: str) -> None:
            binding.update(
                lambda now: (
                    {word: now[word] for word in now if word != key} or ({} if binding.usual else None)
                )
            )

        rows = []
        for index, (key, value) in enumerate((binding.value or {}).items()):
            rename, named = partial(change, index, 0), {"aria_label": field.label}
            assert isinstance(shape.key, Word | Text)
            assert isinstance(shape.value, Number)
            row = [
                controls.word_select(self._forms, shape.key.words, key.strip() or None, "—", rename, **named)
                if isinstance(shape.key, Word)
                else controls.text_box(shape.key, key, "", rename, **named),
                controls.text_box(shape.value, value, "", partial(change, index, 1), aria_label=_("Level")),
                _remover(field.label, partial(remove, key)),
            ]
            rows.append(tag(".pair", row, self.problems((*binding.path, key)), key=index))
        add = partial(binding.update, lambda now: _mapping([*(now or {}).items(), ("", 1)]))
        return tag(".items", rows, tag(".cluster", self._adder(field.label, (), add), key="add"))

    def _tactic(self, field: Field, shape: Tactic, binding: Binding) -> Content:
        has_rules = isinstance(binding.value, list)
        style = controls.meaning_of(STYLES, binding.value)
        chosen = (
            OWN_RULES
            if has_rules
            else controls.text_of(binding.value)
            if style is None
            else STYLES.name(style)
        )
        options = {"": field.hint.blank} if field.optional else {}
        options |= {STYLES.name(one): _(STYLE_LABELS[one]) for one in STYLES} | {
            OWN_RULES: _("by a list of rules")
        }

        def choose(word: str) -> None:
            binding.set([{}, STYLES.name(Style.SMART)] if word == OWN_RULES else word or None)

        choice = controls.select(options, chosen, choose, aria_label=field.label)
        if not has_rules:
            return choice
        how = _("The first rule whose conditions hold and whose action is legal is taken.")
        rules, last = split_fallback(binding.value)
        listed = RulesBinding(binding.draft, binding.path, rules, None, binding.borrowed)
        otherwise = self._fallback(binding, last[0] if last else Style.BASIC.value)
        return [choice, tag("p.help", how), self._many(field, shape.rules, listed), otherwise]

    def _fallback(self, binding: Binding, written: str) -> Tag:
        def choose(word: str) -> None:
            binding.update(lambda now: [*split_fallback(now)[0], word])

        style, name = STYLES.get(written), f"{binding.id}-fallback"
        chosen = written if style is None else STYLES.name(style)
        options = {STYLES.name(one): _(STYLE_LABELS[one]) for one in STYLES}
        control = controls.select(options, chosen, choose, id=name)
        return tag(
            ".cell.word", tag("label", _("When no rule applies"), **{"for": name}), control, key="fallback"
        )

    def _stranger(self, binding: Binding, name: str) -> Tag:
        """What a file gave that no field can hold. It stays until the GM removes it."""
        remove = None if isinstance(binding.path[-1], int) else _remover(name, partial(binding.set, None))
        text = tag("pre.grow", f"{name}: {controls.text_of(binding.value)}")
        return tag(".stranger", tag(".cluster", text, remove), self.problems(binding.path), key=binding.id)

    def _is_spell(self, shape: Shape) -> bool:
        return isinstance(shape, Group) and shape.choose({}) is self._forms.layout.spell

    def _around(self, path: Place) -> Surroundings:
        review = self._bench.review
        entry = review.data[str(path[0])][path[1]] if path[:2] == self._bench.opened else {}
        return Surroundings(review.data, entry, review.combatants())

    def _claim_focus(self, path: Place) -> str | None:
        wanted, times = self._bench.focus
        if self._focus_given or not wanted or path[: len(wanted)] != wanted:
            return None
        self._focus_given = True
        return str(times)

    def _has_problem(self, place: Place) -> bool:
        return any(problem.place[: len(place)] == place for problem in self._problems)

    def _take(self, place: Place) -> list[str]:
        taken = [problem for problem in self._problems if problem.place[: len(place)] == place]
        self._problems = [problem for problem in self._problems if problem not in taken]
        return [problem.message for problem in taken]


def _mention(field: Field, value: Any) -> str:
    is_off = field.shape == Word(FLAGS) and FLAGS.get(value) is False
    return f"{field.label}: {_('no')}" if is_off else field.label


def _is_wide(shape: Shape) -> bool:
    return not isinstance(shape, Number | Text | Word)


def _blank(shape: Shape) -> Any:
    return [_blank(shape.item)] if isinstance(shape, Many) else {} if isinstance(shape, Group) else ""


def _remover(name: str, remove: Any) -> Tag:
    return symbol_button("close", _("Remove: {thing}").format(thing=name), remove)


def _flipped(chosen: list[Any], word: Any) -> list[Any]:
    return [one for one in chosen if one != word] if word in chosen else [*chosen, word]


def _mapping(rows: Iterable[Sequence[Any]]) -> dict[str, Any]:
    """A key that is typed twice gets a space after it, so that neither row is lost."""
    mapping: dict[str, Any] = {}
    for key, value in rows:
        while key in mapping:
            key += " "
        mapping[key] = value
    return mapping
