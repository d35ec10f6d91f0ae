"""Joins a page's ES modules into one script, and its stylesheets into one, without Node.

Over HTTP/1.1 every six files cost a round trip. This is no JavaScript parser: it knows the forms of
`import` and `export` that the pages use, at the start of a line, and refuses the others. Every line
loses its indentation, even inside a template literal.
"""

import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

_IMPORT = re.compile(r'^(import|export)\s*(?:(?:\{([^}]*)\}|\* as ([\w$]+))\s*from\s*)?"([^"]+)";', re.M)
_EXPORT_LIST = re.compile(r"^export\s*\{([^}]*)\};", re.M)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.M)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b(?!\.meta).*|\bimport\([\"`][^)]*\)(?!\.[A-Z])", re.M)
_BLOCK_COMMENT = re.compile(r"^[ \t]*/\*.*?\*/", re.M | re.S)
_INDENT_OR_LINE_COMMENT = re.compile(r"^\s*(?://.*\s*)*", re.M)


class BundleError(Exception):
    """A module that cannot be joined to the others."""


def join_styles(sheets: Iterable[Path]) -> str:
    return "".join(_stripped(sheet.read_text("utf-8")) for sheet in sheets)


def join_modules(root: Path, entry: str, address: str) -> tuple[str, set[str]]:
    """The script, and the modules in it. `address` is where the page finds `root`'s other files.

    Each module becomes a function from its imports to its exports, called in the browser's own order.
    """
    exports: dict[str, dict[str, str]] = {}  # For each module, the script's variable for each name.
    calls = []

    def add(module: str, importers: tuple[str, ...]) -> dict[str, str]:
        if module in importers:
            raise BundleError(f"these modules import in a circle: {', '.join((*importers, module))}")
        if module in exports:
            return exports[module]
        source = _BLOCK_COMMENT.sub("", (root / module).read_text("utf-8"))
        imported: dict[str, str] = {}
        passed_on: dict[str, str] = {}
        for keyword, names, namespace, relative in _IMPORT.findall(source):
            other = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            offered = add(other, (*importers, module))
            bound = imported if keyword == "import" else passed_on
            for name, alias in _names(names):
                if name not in offered:
                    raise BundleError(f"{module} imports {name}, which {other} does not export")
                bound[alias] = offered[name]
            if namespace:
                bound[namespace] = "{" + ",".join(f"{name}:{held}" for name, held in offered.items()) + "}"

        own = {name: name for name in _EXPORT.findall(source)}
        own |= {alias: name for names in _EXPORT_LIST.findall(source) for name, alias in _names(names)}
        body = _EXPORT.sub("", _EXPORT_LIST.sub("", _IMPORT.sub("", source))).strip()
        if unsupported := _UNSUPPORTED.search(body):
            raise BundleError(f"{module} has a form that cannot be joined: {unsupported[0]}")
        own_address = f"new URL({json.dumps(address + module)}, document.URL).href"
        body = _stripped(body).replace("import.meta.url", own_address)

        variables = {name: f"${len(exports)}_{place}" for place, name in enumerate(own)}
        function = f"async ({','.join(imported)}) => {{\n{body}\nreturn [{','.join(own.values())}];\n}}"
        call = f"await ({function})({','.join(imported.values())})"
        calls.append(f"// {module}\nconst [{','.join(variables.values())}] = {call};\n")
        exports[module] = variables | passed_on
        return exports[module]

    add(entry, ())
    return "".join(calls), set(exports)


def _names(listed: str) -> list[tuple[str, str]]:
    """Reads `a, b as c` as (a, a) and (b, c)."""
    return [(words[0], words[-1]) for words in map(str.split, listed.split(",")) if words]


def _stripped(source: str) -> str:
    """Without indentation and the comments that begin a line. Line ends stay."""
    return _INDENT_OR_LINE_COMMENT.sub("", _BLOCK_COMMENT.sub("", source))
