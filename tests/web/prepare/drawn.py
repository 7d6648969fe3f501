"""The forms as they are drawn, without a browser."""

from gunbai.web.panel import Tag, tag
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.encounter_editor import forms_page
from gunbai.web.prepare.files import open_encounter


class Everything(set):
    def __contains__(self, fold):
        return True


class Drawn:
    """An encounter's text in the editor, with one entry open and every fold unfolded."""

    def __init__(self, drafts, text, entry=None):
        opened = open_encounter(text, "test.yaml")
        self.draft = drafts.create(opened.game, opened.data, opened.notes)
        self.bench = EncounterBench(self.draft, drafts.library, lambda: None)
        self.bench.opened, self.bench.unfolded = entry, Everything()

    def page(self):
        self.bench.current()
        return tag("", forms_page(self.bench))

    def control(self, path):
        (found,) = [one for one in tags(self.page()) if one.attributes.get("id") == f"at-{path}"]
        return found

    def type(self, path, text):
        self.control(path).attributes["on-input"](text)

    def click(self, label, nth=0):
        buttons = [one for one in tags(self.page()) if "on-click" in one.attributes and name(one) == label]
        buttons[nth].attributes["on-click"]()

    def said_at(self, path):
        """The text of the innermost part of the page that holds that control."""
        control = self.control(path)
        return text(
            next(one for one in tags(self.page()) if any(has_id(child, control) for child in one.children))
        )


def has_id(node, other):
    return isinstance(node, Tag) and node.attributes.get("id") == other.attributes["id"]


def tags(node):
    if isinstance(node, Tag):
        yield node
        for child in node.children:
            yield from tags(child)


def text(node):
    return node if isinstance(node, str) else "" if node.name == "i" else "".join(map(text, node.children))


def name(node):
    return node.attributes.get("aria-label") or text(node)
