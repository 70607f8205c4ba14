import io
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from PIL import Image

from engines.core import fonts
from engines.core.displays import MAX_ALT, alt_text
from engines.core.drawing import label, png

BLACK = (0, 0, 0)
SCRIPTS = ["Рим", "Ἀθῆναι", "中华", "대한", "مصر", "ישראל", "भारत", "สยาม", "საქართველო"]


@pytest.mark.parametrize("name", SCRIPTS)
def test_each_letter_of_a_script_has_its_own_shape(name, monkeypatch):
    monkeypatch.setattr(fonts, "_SHAPES", True)
    assert [piece for _, piece in fonts.runs(name)] == [name]
    shapes = {label.__wrapped__(letter, 24, BLACK).tobytes() for letter in name}
    assert len(shapes) == len(set(name))


def test_a_mixed_name_uses_several_fonts():
    assert fonts.runs("中ก") == [(fonts.CJK, "中"), (fonts.WORLD, "ก")]
    assert fonts.runs("Rome❤") != [(fonts.SYMBOLS, "Rome❤")]


@pytest.mark.parametrize(("name", "shown"), [("Հայաստան", "Hayastan"), ("👑", "crown")])
def test_what_no_font_has_is_spelt_in_latin_letters(name, shown):
    assert label(name, 20, BLACK).tobytes() == label(shown, 20, BLACK).tobytes()


def test_right_to_left_names_are_never_drawn_backwards(monkeypatch):
    monkeypatch.setattr(fonts, "_SHAPES", False)
    assert fonts.runs("مصر") == [(fonts.MAIN, "msr")]


@pytest.mark.parametrize("text", ["A very long name indeed", "中华" * 12, "", "\ue000"])
def test_a_label_keeps_to_its_width(text):
    assert 0 < label(text, 20, BLACK, max_width=80).width <= 81


def test_threads_draw_the_same_labels():
    def draw(name):
        return label.__wrapped__(name, 22, BLACK, True, (255, 255, 255)).tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, SCRIPTS * 4)) == [draw(name) for name in SCRIPTS] * 4


@pytest.mark.parametrize("mode", ["P", "RGB"])
@pytest.mark.parametrize("size", [(1, 1), (37, 5), (300, 300)])
def test_a_png_holds_the_same_pixels(mode, size):
    noise = Random(1).randbytes(3 * size[0] * size[1])
    image = Image.frombytes("RGB", size, noise).convert(mode, palette=Image.Palette.ADAPTIVE)
    data = png(image)
    Image.open(io.BytesIO(data)).verify()
    assert Image.open(io.BytesIO(data)).convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_alt_text_drops_whole_sentences():
    long = "a" * (MAX_ALT - 5) + "."
    assert alt_text([long, "Too long.", "Ok.", "No."]) == f"{long} Ok."
