"""A part of a page that is drawn afresh at every step.

NiceGUI's own elements suit forms, but hundreds of them cannot be rebuilt in the time that a step has. A panel
is one element that holds a tree of plain tags. Vue patches the page from it, so focus and scrolling stay,
and a string can only ever become a text node or an attribute's value.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments, handle_event

Handler = Callable[..., Any]
DRAWINGS_KEPT = 8


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    attributes: dict[str, Any]
    children: list["Tag | str"]


Content = Tag | str | None | Iterable["Content"]


def tag(selector: str, *content: Content, **attributes: Any) -> Tag:
    """`tag("button.primary", text, aria_label=..., on_click=handler)`. None is left out.

    The second click of a double click is ignored. `on_change` is given a checkbox's state, `on_submit` the
    text of each field of a form, and `on_drop` the place to which a piece of an SVG was dragged.
    `on_point` is given the place in an SVG that was clicked.
    `on_press` counts every click. `on_input` is given a box's text, and makes its `value` yield to typing.
    A form is emptied whenever its `data_fresh` changes.
    `opens` is the id of a `ui.upload` whose file chooser a click shows.
    """
    name, *classes = selector.split(".")
    given = {key.replace("_", "-"): value for key, value in attributes.items() if value is not None}
    if any(classes):
        given["class"] = " ".join(filter(None, classes))
    return Tag(name or "div", given, _flat(content))


def icon(name: str) -> Tag:
    return tag("i.material-icons", name, aria_hidden="true")


def button(label: str, on_click: Handler, style: str = "", symbol: str = "", **attributes: Any) -> Tag:
    content = [icon(symbol) if symbol else None, label or None]
    return tag(f"button.button.{style}", content, type="button", on_click=on_click, **attributes)


def symbol_button(symbol: str, label: str, on_click: Handler, **attributes: Any) -> Tag:
    return button("", on_click, "quiet", symbol, title=label, aria_label=label, **attributes)


def counting_button(
    symbol: str, label: str, on_press: Handler, style: str = "quiet", **attributes: Any
) -> Tag:
    """Both clicks of a double click count."""
    named = {"title": label, "aria_label": label, **attributes}
    return tag(f"button.button.{style}", icon(symbol), type="button", on_press=on_press, **named)


def toggle(label: str, pressed: bool, on_click: Handler, style: str = "", **attributes: Any) -> Tag:
    return button(label, on_click, style, aria_pressed=str(pressed).lower(), **attributes)


def _flat(content: Iterable[Content]) -> list[Tag | str]:
    children: list[Tag | str] = []
    for item in content:
        if isinstance(item, (Tag, str)):
            children.append(item)
        elif item is not None:
            children += _flat(item)
    return children


class Panel(ui.element, component="panel.js"):
    """An event goes to the handler of the drawing that the user saw, even if a later one is on its way."""

    def __init__(self, *content: Content) -> None:
        super().__init__()
        self._handlers: dict[int, list[Handler]] = {}
        self._number = 0
        self._shown: object = None
        self.on("act", self._act, args=[None])
        self.draw(*content)

    def draw(self, *content: Content, revision: int = 0) -> None:
        """Nothing is sent if it looks the same as before, and is of the same `revision` of the game."""
        handlers: list[Handler] = []
        tree = tuple(_encoded(child, handlers) for child in _flat(content))  # NiceGUI would watch a list
        if (tree, revision) != self._shown:
            self._shown = (tree, revision)
            self._number += 1
            self._handlers.pop(self._number - DRAWINGS_KEPT, None)
            self._props["drawing"] = {"number": self._number, "tree": tree}
        self._handlers[self._number] = handlers

    def _act(self, event: GenericEventArguments) -> None:
        if handlers := self._handlers.get(event.args["drawing"]):
            handle_event(lambda: handlers[event.args["handler"]](*event.args["values"]), event)


def _encoded(node: Tag | str, handlers: list[Handler]) -> Any:
    if isinstance(node, str):
        return node
    attributes = node.attributes
    for key, handler in node.attributes.items():
        if key.startswith("on-"):
            attributes = {**attributes, key: len(handlers)}
            handlers.append(handler)
    return (node.name, attributes, [_encoded(child, handlers) for child in node.children])
