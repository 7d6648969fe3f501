"""Holding live objects against a snapshot, field by field."""

from enum import Enum

from gunbai.sword_world.state import terms
from tests.saved import since_release
from tests.saved.snapshot import class_name


class Differs(AssertionError):
    def __init__(self, wanted, found):
        super().__init__()
        self.problem, self.path = f"should be {wanted!r}, and is {found!r}", []

    def __str__(self):
        advice = (
            "Mend the package's save_upgrades.py. If it is meant, say so in tests/saved/since_release.py."
        )
        return f"{' > '.join(reversed(self.path))} {self.problem}.\n{advice}"


def _today(name):
    return since_release.RENAMED.get(name, name)


class Comparison:
    """Fields and flags that the snapshot's engine lacked are passed over."""

    def __init__(self, step, flag_kinds):
        self._objects = step["objects"]
        self._flag_kinds = flag_kinds
        self._met = {}

    def check(self, wanted, found):
        if type(wanted) is list:
            self._check_items(wanted, found, list)
        elif type(wanted) is not dict:
            if wanted != found:
                raise Differs(wanted, found)
        elif "object" in wanted:
            self._check_object(wanted["object"], found)
        elif "tuple" in wanted:
            self._check_items(wanted["tuple"], found, tuple)
        elif "enum" in wanted:
            name = f"{class_name(type(found))}.{found.name}" if isinstance(found, Enum) else found
            self.check(_today(f"{_today(wanted['enum'])}.{wanted['member']}"), name)
        else:
            known = self._flag_kinds[wanted["flags"]]
            names = [name for name in known if found & getattr(terms, _today(name))] if found else []
            if names != wanted["set"]:
                raise Differs(wanted["set"], names)

    def _check_items(self, wanted, found, kind):
        if type(found) is not kind or len(found) != len(wanted):
            raise Differs(f"a {kind.__name__} of {len(wanted)}", found)
        for pair in zip(wanted, found, strict=True):
            self.check(*pair)

    def _check_object(self, place, found):
        owner, fields = self._objects[place]["class"], self._objects[place]["fields"]
        if place in self._met:
            if self._met[place] is not found:
                raise Differs(f"the same {owner} as elsewhere", found)
            return
        self._met[place] = found
        if found is None or class_name(type(found)) != _today(owner):
            raise Differs(owner, found)
        for name, wanted in fields.items():
            field = f"{owner}.{name}"
            if field not in since_release.UNCOMPARED:
                read = since_release.READ_AS.get(field)
                try:
                    self.check(wanted, read(found) if read else getattr(found, name, "no attribute at all"))
                except Differs as difference:
                    difference.path.append(field)
                    raise


def assert_same(step, live, flag_kinds):
    """`live` is a step's moment and its passages, which are saved apart and so share nothing."""
    for wanted, found in zip(step["value"]["tuple"], live, strict=True):
        Comparison(step, flag_kinds).check(wanted, found)
