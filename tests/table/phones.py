"""Players at a table, each of whom acts on the latest view."""

from gunbai.table.seat_views import Choosing, Declared, Rolling


class Phone:
    """One browser with its page open. With a `name`, it asks for that character and is let in."""

    def __init__(self, table, name=None, *, secret=None):
        self.player = table.player(secret or f"secret of {name}")
        self.player.set_connected(True)
        if name:
            self.player.ask_for(name, f"{name}'s player")
            table.let_in(table.attendance().requests[-1])

    @property
    def view(self):
        return self.player.view()

    @property
    def names(self):
        return [one.sheet.name for one in self.view.characters]

    @property
    def turn(self):
        return next((one.turn for one in self.view.characters), None)

    @property
    def state(self):
        return {Choosing: "choosing", Declared: "declared", Rolling: "rolling"}.get(
            type(self.turn), "waiting"
        )

    def offer(self, label):
        return next(one for one in self.turn.options.offers if one.label.startswith(label))

    def tap(self, label):
        """A tap that is made now, and reaches the table when it is called."""
        ticket, choice = self.turn.ticket, self.offer(label).choice
        return lambda: self.player.declare(ticket, choice)

    def order(self, label):
        self.tap(label)()

    def withdraw(self):
        self.player.withdraw(self.turn.ticket)

    def roll(self, typed=None):
        return self.player.roll(self.turn.ticket, typed)
