"""From the bytes that an editor saved to the text that was meant."""

import codecs
import re

from engines.core.phrases import Refusal

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_NO_BREAK_SPACE = re.compile("[\u00a0\u2007\u202f]")
_NOT_DATA = re.compile(r"```\w*\s*$|\s*//")
_ESCAPE = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)


def decode(data: bytes) -> str:
    """Text for the YAML parser, with each line where it was."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Refusal("file-encoding", line=str(line)) from None
    # Web pages indent with no-break spaces, and old editors end a file with Ctrl+Z.
    text = _NO_BREAK_SPACE.sub(" ", text).replace("\ufeff", "").rstrip("\x1a")
    text = "\n".join(map(_tidy, re.split(r"\r{0,2}\n|\r", text)))
    if odd := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise Refusal("file-unprintable", line=str(line), code=f"U+{ord(odd[0]):04X}")
    return _ESCAPE.sub(_join_surrogates, text) if text.lstrip().startswith("{") else text


def decode_prose(data: bytes) -> str:
    """A post. One that is not in Unicode is taken to be in a Russian or Western code page."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # A file that is partly UTF-8 is damaged, and any code page would garble it.
        if encoding != "utf-8" or re.search(rb"(?:[\xd0\xd1][\x80-\xbf]){3}", data):
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise Refusal("file-encoding", line=str(line)) from None
        text = _in_code_page(data)
    text = _NO_BREAK_SPACE.sub(" ", text).replace("\ufeff", "").rstrip("\x1a")
    if "\0" in text or text.startswith("{\\rtf"):
        raise Refusal("file-not-text")
    return re.sub(r"\r{0,2}\n|[\r\v\f\u2028\u2029]", "\n", text)


def _in_code_page(data: bytes) -> str:
    if not re.search(rb"[\x80-\xff]{3}", data):
        return data.decode("cp1252", "replace")
    russian = (data.decode(page, "replace") for page in ("cp1251", "koi8-r", "cp866"))
    return max(russian, key=lambda text: sum(map(text.lower().count, "оеаинтср")))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte beside each ASCII character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 16 > len(data):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _tidy(line: str) -> str:
    """A chat's code fence and a `//` comment go, as do tabs where YAML minds them for nothing."""
    if _NOT_DATA.match(line):
        return ""
    line = line.rstrip(" \t")
    return line.expandtabs(1) if line.lstrip().startswith("#") else line


def _join_surrogates(escape: re.Match[str]) -> str:
    """JSON escapes an emoji as two halves, which YAML does not know."""
    return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be") if escape[1] else escape[0]
