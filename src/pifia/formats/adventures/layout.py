"""A manifest as YAML that is easy to read and to compare, with each paragraph on one line."""

import re
import sys
from typing import Any

import yaml

_TAG = "tag:yaml.org,2002:"
_LINE = 88
_WHOLE = re.compile(r"0|-?[1-9][0-9]*")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """Numbers need no quotes, since Pifia reads every scalar as text."""
    kind = "int" if _WHOLE.fullmatch(text) else "bool" if text in ("true", "false") else "str"
    return dumper.represent_scalar(_TAG + kind, text, "|" if "\n" in text else None)


def _fits(value: Any) -> bool:
    written = repr(value).replace("'", "")
    return len(written) <= _LINE and "\\n" not in written


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, lambda d, e: d.represent_sequence(_TAG + "seq", e, _fits(e)))
_Dumper.add_representer(dict, lambda d, e: d.represent_mapping(_TAG + "map", e, _fits(e)))


def laid_out(document: object) -> str:
    return yaml.dump(
        document, Dumper=_Dumper, width=sys.maxsize, allow_unicode=True, sort_keys=False
    )
