"""The lists of strings in JavaScript, TypeScript or Python source. Nothing in it is run."""

import re
from collections.abc import Iterator

from wordlekit.core.errors import InputError
from wordlekit.files.reading import check_size

SUFFIXES = ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py"
_DEEPEST = 50
_DECLARATION = re.compile(
    r"^[ \t]*(?:export\s+default|(?:(?:export|const|let|var)\s+)*[\w$.]+\s*(?::[^=\n]{1,80})?=)"
    r"\s*(?:new\s+)?[\w.]*[\[{(]|\A\s*\[\s*['\"`]",
    re.M,
)
_TOKEN = re.compile(
    r"""(?P<comment>//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z))
    |(?P<string>\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*`)
        (?P<split>\s*\.split\([^)]*\))?
    |(?P<other>[\w$.]+|[\[\]{}(),:=;])""",
    re.X,
)
_ESCAPE = re.compile(r"\\(?:u\{?([0-9a-fA-F]{4})\}?|x([0-9a-fA-F]{2})|(.))")
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_KEYWORDS = {"export", "const", "let", "var", "default"}


class _Code(str):
    """A token other than a string: a name, a number or punctuation."""


def is_source_code(text: str, suffix: str) -> bool:
    return suffix in SUFFIXES or bool(_DECLARATION.search(text[:5000]))


def literals(text: str) -> dict[str, object]:
    """Each list or object that holds strings, by the name of its variable."""
    check_size(text.count(",") // 5, text.count(","))
    found: dict[str, object] = {}
    tokens = _tokens(text)
    name, last_name, is_typed = "", "", False
    for token in tokens:
        value = token
        if isinstance(token, _Code):
            if token in _CLOSERS:
                value = _bracketed(tokens, token, 0)
            elif token == ":":
                is_typed = True  # a type follows, and not the name
            elif token in ("=", ";"):
                name, is_typed = last_name if token == "=" else "", False
            elif not is_typed and token not in _KEYWORDS:
                last_name = token
        if isinstance(value, list | dict) and not is_typed and _holds_strings(value):
            found[name if name and name not in found else f"list {len(found) + 1}"] = value
    return found


def _tokens(text: str) -> Iterator[object]:
    for token in _TOKEN.finditer(text):
        if token["other"]:
            yield _Code(token["other"])
        elif quoted := token["string"]:
            quotes = 3 if quoted[:3] in ('"""', "'''") else 1
            string = _ESCAPE.sub(_unescaped, quoted[quotes:-quotes])
            yield string.replace(",", " ").split() if token["split"] else string


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2]:
        return chr(int(code, 16))
    return "\n" if escape[3] in "nrt" else escape[3]


def _bracketed(tokens: Iterator[object], opener: str, depth: int) -> object:
    """The list or object up to the closing bracket. A call such as `new Set(...)` is ignored."""
    if depth > _DEEPEST:
        raise InputError("its brackets are nested too deeply. Save just the words.")
    items: list[object] = []
    fields: dict[str, object] = {}
    previous: object = None
    key: str | None = None
    for token in tokens:
        value = token
        if isinstance(token, _Code):
            if token == _CLOSERS[opener]:
                break
            if token == ":" and opener == "{":
                key = str(previous)
                items.clear()
                continue
            previous = token
            if token in _CLOSERS:
                value = _bracketed(tokens, token, depth + 1)
            elif re.fullmatch(r"[0-9]{1,18}(\.[0-9]+)?", token):
                value = float(token) if "." in token else int(token)
            else:
                if token == "," and key is not None:
                    fields[key], key = None, None
                continue
        previous = value
        if key is None:
            items.append(value)
        else:
            fields[key], key = value, None
    if fields:
        return fields
    is_wrapper = opener == "(" and len(items) == 1
    return items[0] if is_wrapper else items


def _holds_strings(value: object) -> bool:
    if isinstance(value, dict):
        return bool(value)
    if isinstance(value, list):
        return any(isinstance(item, str) or _holds_strings(item) for item in value)
    return False
