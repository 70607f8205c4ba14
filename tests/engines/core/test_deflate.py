import io
import subprocess
import sys

from PIL import Image

from engines.core.deflate import zlib

WITHOUT_ISAL = """
import sys
sys.modules["isal"] = None
from PIL import Image
from engines.core.deflate import zlib
from engines.core.drawing import png
picture = Image.new("P", (3, 100), 1)
picture.putpalette([0, 0, 0, *zlib.decompress(sys.stdin.buffer.read())])
sys.stdout.buffer.write(png(picture))
"""


def test_a_host_without_isal_reads_what_was_packed_with_it_and_draws():
    packed = zlib.compress(bytes([7, 8, 9]))
    done = subprocess.run([sys.executable, "-c", WITHOUT_ISAL], input=packed, capture_output=True)
    assert Image.open(io.BytesIO(done.stdout)).convert("RGB").getcolors() == [(300, (7, 8, 9))]
