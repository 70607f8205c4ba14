"""A forum post's text: as the reader takes it, and as its prose is stored."""

import html
import re
import unicodedata

from engines.core.grammar import MAX_ORDER_LENGTH
from engines.core.reading.posts import Post
from engines.core.reading.tokens import BBCODE
from engines.core.spelling import one_line

_STRUCK_OR_PICTURE = re.compile(r"\[(s|img)(?:[= ][^\]\n]{0,100})?\].{0,1000}?\[/\1\]", re.I | re.S)
_HIDDEN = re.compile(r"\[hide(?:[= ][^\]\n]{0,100})?\].*?(?:\[/hide\]|\Z)", re.I | re.S)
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
    """A post that was copied with its page's HTML gets BBCode in its place."""
    text = unicodedata.normalize("NFC", re.sub(r"\x1b\[[0-9;]{0,20}m", "", text))
    if _IS_HTML.search(text):
        text = _HTML_TAG.sub(_as_bbcode, _SUMMARY.sub(r"[spoiler=\1]", text))
    return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)


def _as_bbcode(tag: re.Match[str]) -> str:
    name = tag[2].lower()
    if name in _AS_BBCODE:
        return f"[{tag[1]}{_AS_BBCODE[name]}]"
    return "\n" if re.fullmatch("p|div|br|h[1-6]", name) or (name == "li" and not tag[1]) else ""


def story_of(post: Post) -> str:
    """Everyone may read it, so what the post hides is left out, and so is a failed order's line."""
    failed = {_bare(each.source) for each in post.unclear if len(each.source) <= MAX_ORDER_LENGTH}
    lines = (line for line in post.prose.split("\n") if _bare(line) not in failed - {""})
    text = _STRUCK_OR_PICTURE.sub("", _HIDDEN.sub("", "\n".join(lines)))
    for tags, marks in _STYLES.items():
        text = tags.sub(marks, text)
    text = re.sub(BBCODE, "", text.replace("[*]", "• "), flags=re.IGNORECASE)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.split("\n")))).strip()
    return text if _bare(text) else ""


def _bare(text: str) -> str:
    """Only its letters, so that bullets, numbering and tags make no difference."""
    return re.sub(rf"{BBCODE}|[\W\d_]", "", text, flags=re.IGNORECASE)
