"""Typer loads pydantic even to pass text on as text, which would double the time that `gunbai roll` takes."""

from functools import partial
from typing import Any


class QuickStart:
    """A mixin for Typer's commands: text, and options that were left out, skip Typer's conversion."""

    def make_parser(self, ctx: Any) -> Any:
        for param in ctx.command.get_params(ctx):
            param.process_value = partial(_process_value, param)
        return super().make_parser(ctx)  # type: ignore[misc]


def _process_value(param: Any, ctx: Any, value: Any) -> Any:
    annotation = param.type_descriptor.validation_annotation
    is_text = bool(value) and annotation in (str, list[str])
    is_left_out = value is None and not param.required
    if not (is_text or is_left_out):
        return type(param).process_value(param, ctx, value)
    value = list(value) if isinstance(value, tuple) else value
    return value if param.callback is None else param.callback(ctx, param, value)
