"""A forum post's text: as the reader takes it, and as its prose is stored."""

import html
import re
import unicodedata

from engines.core.reading.tokens import BBCODE
from engines.core.spelling import one_line

_PICTURE = re.compile(r"\[img(?:[= ][^\]\n]{0,100})?\].{0,1000}?\[/img\]", re.I | re.S)
_IS_HTML = re.compile(r"</(?:p|div|li)>|<br ?/?>", re.IGNORECASE)
_HTML_TAG = re.compile(r"<(/?)([a-z][a-z0-9]{0,9})(?:[\s/][^<>]{0,500})?>", re.IGNORECASE)
_SUMMARY = re.compile(
    r"<details[^<>]{0,200}>\s*<summary[^<>]{0,200}>([^<>]{0,100})</summary>", re.I
)
_AS_BBCODE = {
    **{"b": "b", "strong": "b", "i": "i", "em": "i", "s": "s", "del": "s", "strike": "s"},
    **{"blockquote": "quote", "details": "spoiler", "pre": "code"},
}
_STYLES = {
    re.compile(rf"\[{tag}\] *([^\n]{{1,1000}}?) *\[/{tag}\]", re.IGNORECASE): rf"{mark}\1{mark}"
    for tag, mark in {"b": "**", "i": "*"}.items()
}


def tidied(text: str) -> str:
    """A post that was copied with its page's HTML gets BBCode in its place. Pictures go."""
    text = unicodedata.normalize("NFC", re.sub(r"\x1b\[[0-9;]{0,20}m", "", text))
    if _IS_HTML.search(text):
        text = _HTML_TAG.sub(_as_bbcode, _SUMMARY.sub(r"[spoiler=\1]", text))
    text = re.sub(r"\n?\[\*\] ?", "\n• ", _PICTURE.sub("", text).replace("[/*]", ""))
    return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)


def _as_bbcode(tag: re.Match[str]) -> str:
    name = tag[2].lower()
    if name in _AS_BBCODE:
        return f"[{tag[1]}{_AS_BBCODE[name]}]"
    return "\n" if re.fullmatch("p|div|br|h[1-6]", name) or (name == "li" and not tag[1]) else ""


def story_of(prose: str) -> str:
    """In the markup of posts on Discord. It is empty if it has no words."""
    for tags, marks in _STYLES.items():
        prose = tags.sub(marks, prose)
    text = re.sub(BBCODE, "", prose, flags=re.IGNORECASE)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.split("\n")))).strip()
    return text if re.search(r"[^\W\d_]", text) else ""
