"""Self-contained pages, from templates named by their path in the package. In HTML, every value is escaped."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from pydantic_core import to_json

from edge_dr.base.files import write_atomically

Report = dict[str, Any]
Table = tuple[str, list[list[str]]]  # a title, and rows of which the first is the header

_TEMPLATES = Environment(
    loader=PackageLoader("edge_dr", ""),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(**values)


def as_json(report: Report) -> str:
    """A figure that is NaN becomes null."""
    return to_json(report, indent=1, inf_nan_mode="null").decode()


def write_pages(name: str, report: Report, tables: list[Table], folder: Path) -> str:
    """Write a report as NAME.json, NAME.md and NAME.html, and return the Markdown."""
    markdown, html = (render(f"{name}/{name}.{kind}", report=report, tables=tables) for kind in ("md", "html"))
    write_atomically(folder / f"{name}.json", as_json(report).encode())
    write_atomically(folder / f"{name}.md", markdown.encode())
    write_atomically(folder / f"{name}.html", html.encode())
    return markdown
