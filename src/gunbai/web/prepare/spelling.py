"""A file's many spellings as the one that forms edit, and back again.

Forms know every key by its field name and every list in full. Whatever fits no field stays as it was written.
"""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from gunbai.core.layout import Hint
from gunbai.schema.model import Model
from gunbai.web.prepare.shapes import Forms, Group, Many, Pairs, Shape, Tactic, WordOrGroup

NO_HINT = Hint()


def for_forms(forms: Forms, shape: Shape, value: Any, hint: Hint = NO_HINT) -> Any:
    match shape, value:
        case Group(by_name=True), str():
            return {"name": value}
        case (Group() as group, dict()) | (WordOrGroup(group=group), dict()):
            model = group.choose(value)
            fields = forms.fields(model)
            return {
                name: for_forms(forms, fields[name].shape, inner, fields[name].hint)
                if name in fields
                else inner
                for name, inner in _by_field_name(model, value).items()
            }
        case Tactic(rules), list() | dict():
            return for_forms(forms, rules, value)
        case Many(item), _:
            items = value if isinstance(value, list) else [value]
            if isinstance(item, Many) and len(items) > 1 and not any(isinstance(one, list) for one in items):
                if not hint.flat_is_one:
                    return items  # which lists were meant is for the schema to ask
                items = [items]
            return [for_forms(forms, item, one) for one in items]
    return value


def for_files(forms: Forms, shape: Shape, value: Any) -> Any:
    """With its keys in the current language."""
    match shape, value:
        case (Group() as group, dict()) | (WordOrGroup(group=group), dict()):
            model = group.choose(value)
            fields, written = forms.fields(model), {}
            for name, inner in value.items():
                if name in fields:
                    word = model.known_keys().name(name)
                    written[name if word in value else word] = for_files(forms, fields[name].shape, inner)
                else:
                    written[name] = inner
            return written
        case (Many(item), list()) | (Tactic(Many(item)), list()):
            return [for_files(forms, item, one) for one in value]
        case Pairs(), dict():  # a row that has yet to be named would leave a file that cannot be read
            return {key: inner for key, inner in value.items() if str(key).strip()}
    return value


def implied(model: type[Model], fields: dict[str, Any]) -> dict[str, Any]:
    """`fields` as the model fills them in, as with a bundled monster's numbers."""
    with suppress(ValidationError):
        return model.with_defaults(dict(fields))
    return fields


def _by_field_name(model: type[Model], written: dict[str, Any]) -> dict[str, Any]:
    """A key that is unknown, or repeats another, keeps its spelling. One that says "none" is left out."""
    fields: dict[str, Any] = {}
    for word, value in written.items():
        name = model.known_keys().get(word)
        if value is not None:
            fields[word if name is None or name in fields or name in written else name] = value
    meant = implied(model, fields)
    return {name: value for name, value in fields.items() if name in meant}
