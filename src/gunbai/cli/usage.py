"""Help and usage errors in the user's language. Typer's own are in English only."""

from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from gunbai.cli.quick_start import QuickStart
from gunbai.errors import BadInput
from gunbai.locale import N_, translator

_ = translator("cli")


class Command(QuickStart, TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        arguments = [param for param in self.params if isinstance(param, TyperArgument)]
        names = [_name(param) if param.required else f"[{_name(param)}]" for param in arguments]
        _write_heading(formatter, " ".join([ctx.command_path, *names]), self.help)
        _write_section(formatter, _("Arguments"), [(_name(param), param.help) for param in arguments])
        _write_options(formatter, [param for param in self.params if param not in arguments])

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        extra = super().parse_args(ctx, args)
        if extra:
            message = _("“{words}” was not expected. Put anything that contains a space in quotes.")
            raise BadInput(message.format(words=" ".join(extra)))
        return extra


class Program(QuickStart, TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_heading(formatter, "gunbai COMMAND", self.help)
        _write_section(formatter, _("Commands"), [(name, one.help) for name, one in self.commands.items()])
        _write_options(formatter, self.params)
        formatter.write("\n" + _("Try: gunbai sim wolves"))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            message = _("There is no command “{name}”. The commands are: {commands}.")
            nearest = get_close_matches(args[0], self.commands)
            raise BadInput(
                message.format(name=args[0], commands=", ".join(self.commands)) + _suggestion(nearest)
            )
        return super().resolve_command(ctx, args)


def usage_error(error: typer.TyperException) -> list[str]:
    context = getattr(error, "ctx", None)
    see_help = _("See `{command} --help`.").format(command=context.command_path if context else "gunbai")
    return [_complaint(error), see_help]


def _complaint(error: typer.TyperException) -> str:
    if isinstance(error, typer.BadParameter) and error.param is not None:
        message = (
            _("{name} cannot take that value: {help}") if error.message else _("{name} is missing: {help}")
        )
        return message.format(name=_name(error.param), help=_translated(getattr(error.param, "help", "")))
    if option := getattr(error, "option_name", None):
        if not hasattr(error, "possibilities"):
            return _("{name} is missing its value, or takes none.").format(name=option)
        return _("There is no option {name}.").format(name=option) + _suggestion(error.possibilities or [])
    return error.format_message()


def _suggestion(nearest: list[str]) -> str:
    return _(" Did you mean “{word}”?").format(word=nearest[0]) if nearest else ""


def _name(param: Any) -> str:
    return (
        str(param.metavar or param.name.upper())
        if isinstance(param, TyperArgument)
        else ", ".join(param.opts)
    )


def _translated(help_text: str | None) -> str:
    return _(help_text) if help_text else ""


def _write_heading(formatter: Any, command_line: str, help_text: str | None) -> None:
    formatter.write(_("Usage: {command} [OPTIONS]").format(command=command_line))
    formatter.write(f"\n\n{_translated(help_text)}\n")


def _write_options(formatter: Any, options: list[Any]) -> None:
    rows = [
        (
            _name(option) if option.is_flag else f"{_name(option)} {option.metavar or option.name.upper()}",
            option.help,
        )
        for option in options
    ]
    rows.append(("--lang ja|en", N_("The language. The default is the system's.")))
    rows.append(("--help, -h", N_("Show this help.")))
    _write_section(formatter, _("Options"), rows)


def _write_section(formatter: Any, heading: str, rows: list[tuple[str, str | None]]) -> None:
    if rows:
        with formatter.section(heading):
            formatter.write_dl([(name, _translated(help_text)) for name, help_text in rows])
