"""Keeps Typer from importing Pydantic, which takes as long as all the rest of `pyramid solve --deal 1`.

Typer converts every value with Pydantic, even an option that was left out. These classes pass on as they
are the values that need no converting: defaults, flags, and text for text parameters.
"""

# ruff: noqa: ANN401 (Typer keeps the types of its contexts and parameters private)

from typing import Any

from typer.core import TyperCommand, TyperGroup


class QuickCommand(TyperCommand):
    """For a command whose defaults already have their parameters' types."""

    def get_params(self, ctx: Any) -> list[Any]:
        return list(map(_with_shortcut, super().get_params(ctx)))


class QuickGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return list(map(_with_shortcut, super().get_params(ctx)))


def _with_shortcut(parameter: Any) -> Any:
    def process_value(ctx: Any, value: object) -> object:
        takes_text = parameter.type_descriptor.annotation is str
        if not (takes_text or isinstance(value, bool) or value is parameter.default):
            return type(parameter).process_value(parameter, ctx, value)
        return parameter.callback(ctx, parameter, value) if parameter.callback else value

    if not parameter.required and not parameter.multiple and parameter.nargs == 1:
        parameter.process_value = process_value
    return parameter
