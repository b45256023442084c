"""Self-contained pages, from the templates beside this file. In HTML, every value is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from edge_dr.result import NOTICE

_TEMPLATES = Environment(
    loader=PackageLoader("edge_dr", "pages"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(notice=NOTICE, **values)
