"""The prose of a forum post, in the markup in which posts are stored."""

import re

from engines.core.reading.posts import Post
from engines.core.reading.tokens import BBCODE
from engines.core.spelling import one_line

_STRUCK_OR_PICTURE = re.compile(r"\[(s|img)(?:[= ][^\]\n]{0,100})?\].{0,1000}?\[/\1\]", re.I | re.S)
_STYLES = {
    re.compile(rf"\[{tag}\] *([^\n]{{1,1000}}?) *\[/{tag}\]", re.IGNORECASE): rf"{mark}\1{mark}"
    for tag, mark in {"b": "**", "i": "*"}.items()
}


def story_of(post: Post) -> str:
    """Everyone may read it, so a line that is a failed order is left out: orders are secret."""
    failed = {_bare(each.source) for each in post.unclear}
    lines = (line for line in post.prose.split("\n") if _bare(line) not in failed - {""})
    text = _STRUCK_OR_PICTURE.sub("", "\n".join(lines))
    for tags, marks in _STYLES.items():
        text = tags.sub(marks, text)
    text = re.sub(BBCODE, "", text.replace("[*]", "• "), flags=re.IGNORECASE)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.split("\n")))).strip()
    return text if _bare(text) else ""


def _bare(text: str) -> str:
    """Only its letters, so that bullets, numbering and tags make no difference."""
    return re.sub(rf"{BBCODE}|[\W\d_]", "", text, flags=re.IGNORECASE)
