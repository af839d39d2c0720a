"""The lists of strings in JavaScript, TypeScript or Python source. Nothing in it is run."""

import re
from collections.abc import Iterator

from wordlekit.core.errors import InputError
from wordlekit.files.reading import check_size

SUFFIXES = ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py"
_MAX_DEPTH = 50
_DECLARATION = re.compile(
    r"^[ \t]*(?:export\s+default|(?:(?:export|const|let|var)\s+)*[\w$.]+\s*(?::[^=\n]{1,80})?=)"
    r"\s*(?:new\s+)?[\w.]*[\[{(]|\A\s*\[\s*['\"`]",
    re.M,
)
_TOKEN = re.compile(
    r"""//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z)
    |(?P<string>\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*`)
        (?:(?P<split>\s*\.split\([^)]*\))|(?P<quoted_key>\s*:))?
    |(?P<variable>[\w$.]++)\s*(?::[\w\s.|<>\[\],]{1,80})?=(?![=>])
    |(?P<key>[\w$.]++)\s*:
    |(?P<number>[0-9]{1,18}(?:\.[0-9]+)?\b)
    |(?P<constant>(?i:true|false|null|none)\b)
    |(?P<open>[\[{(])|(?P<close>[\]})])|[\w$.]+""",
    re.X,
)
_ESCAPE = re.compile(r"\\(?:u\{?([0-9a-fA-F]{4})\}?|x([0-9a-fA-F]{2})|(.))")


def is_source_code(text: str, suffix: str) -> bool:
    """Return whether a file is source code, by its suffix or by a declaration near its start."""
    return suffix in SUFFIXES or bool(_DECLARATION.search(text[:5000]))


def find_literals(text: str) -> dict[str, object]:
    """Return each list or object that holds strings, by the name of its variable."""
    check_size(text.count(",") // 5, text.count(","))
    by_name: dict[str, object] = {}
    for name, value in _named_values(_TOKEN.finditer(text)):
        if not isinstance(value, str) and _holds_strings(value):
            if not name or name in by_name:
                name = f"list {len(by_name) + 1}"
            by_name[name] = value
    return by_name


def _named_values(
    tokens: Iterator[re.Match[str]], opened: str = ""
) -> Iterator[tuple[str, object]]:
    """Yield the values up to the closing bracket, each after its key or variable, or "".

    `opened` holds the brackets that are still open.
    """
    if len(opened) > _MAX_DEPTH:
        raise InputError("its brackets are nested too deeply. Save just the words.")
    name = ""
    for token in tokens:
        string = _ESCAPE.sub(_unescape, (token["string"] or "").strip("\"'`"))
        match token.lastgroup:
            case "close" if opened[-1:] + token[0] in ("[]", "{}", "()"):
                return
            case "variable" | "key" | "quoted_key":
                name = token["variable"] or token["key"] or string
                continue
            case "open":
                yield name, _bracket_value(token[0], list(_named_values(tokens, opened + token[0])))
            case "number":
                yield name, float(token[0]) if "." in token[0] else int(token[0])
            case "constant":
                yield name, None
            case "split":
                yield name, string.replace(",", " ").split()
            case "string":
                yield name, string
            case _:  # a comment, or a name such as that of a function
                continue
        name = ""


def _bracket_value(bracket: str, inside: list[tuple[str, object]]) -> object:
    """Return the object or list that a pair of brackets makes of the values inside them.

    A call such as `new Set(...)` stands for its argument.
    """
    if bracket == "{":
        fields = {name: value for name, value in inside if name}
        if fields:
            return fields
    values = [value for _, value in inside]
    return values[0] if bracket == "(" and len(values) == 1 else values


def _unescape(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2]:
        return chr(int(code, 16))
    return "\n" if escape[3] in "nrt" else escape[3]


def _holds_strings(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_holds_strings, value))
    return isinstance(value, str | dict)
