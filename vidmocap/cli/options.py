"""Turn groups of declared options into a command's flags."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import typer

from retarget.formats.registry import suffix_list
from retarget.options import Option, Options, Overrides
from vidmocap.export.formats import output_formats

Outputs = Annotated[
    list[Path],
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help=f"A {suffix_list(output_formats().values())} file to write. May repeat.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]


@dataclass(frozen=True)
class Flags:
    """Marks a parameter whose type is a group of options, or `Overrides` of one."""

    panel: str | None = None
    """Its heading in the help."""
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    repeat: str = ""
    """What the values go with, if an option that holds a list may be given more than once."""

    def offered(self, group: type[Options]) -> dict[str, Option]:
        wanted = set(self.only or group.declared()) - set(self.without)
        return {name: option for name, option in group.declared().items() if name in wanted}


def with_flags(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer takes it: with a flag for each option of its `Flags` parameters."""
    parameters: list[Parameter] = []
    groups: dict[str, tuple[type[Options], bool, list[str]]] = {}
    for parameter in signature(command).parameters.values():
        kind, *marks = get_args(parameter.annotation) or (None,)
        if not (marks and isinstance(flags := marks[0], Flags)):
            parameters.append(parameter.replace(kind=Parameter.KEYWORD_ONLY))
            continue
        is_partial = get_origin(kind) is Overrides
        group = get_args(kind)[0] if is_partial else kind
        offered = flags.offered(group)
        groups[parameter.name] = group, is_partial, list(offered)
        parameters += [_flag(name, option, flags, is_partial) for name, option in offered.items()]

    @wraps(command)
    def run(**values: Any) -> None:
        made: dict[str, object] = {}
        for parameter, (group, is_partial, names) in groups.items():
            given = {name: v for name in names if (v := values.pop(name)) is not None}
            checked = group(**given)
            made[parameter] = Overrides(given) if is_partial else checked
        command(**values, **made)

    vars(run)["__signature__"] = Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    del run.__wrapped__
    return run


def _flag(name: str, option: Option, flags: Flags, is_partial: bool) -> Parameter:
    """Its value is None unless it is given."""
    kind, flag, text = option.type, option.flag or "--" + name.replace("_", "-"), option.help
    if get_origin(kind) is tuple:
        kind = get_args(kind)[0]
        if flags.repeat:
            kind, text = list[kind], f"{text} May repeat, {flags.repeat} by {flags.repeat}."  # type: ignore[valid-type]
    if kind is bool and (is_partial or option.default is None):
        flag += "/--no-" + flag[2:]
    if option.limits and option.limits[1] < float("inf"):
        text += " From {:g} to {:g}.".format(*option.limits)
    default = ("off", "on")[option.default] if kind is bool and is_partial else option.default
    details = typer.Option(
        flag,
        help=text,
        metavar=option.metavar or option.unit.upper() or ("NUMBER" if kind is float else None),
        show_default=option.default_text or (str(default) if default else False),
        rich_help_panel=flags.panel,
        case_sensitive=False,
    )
    annotation = Annotated[kind | None, details]  # type: ignore[valid-type]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
