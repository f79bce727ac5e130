"""Open fonts from Debian's packages, split into those for training and those kept out of it.

Run as a program, it lists the packages to install.
"""

import subprocess
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .paint import Array

GLYPH_HEIGHT = 64
"""Pixels from the foot to the head of a cached 8."""
MARGIN = 12
"""Pixels to either side of a cached text."""

# A package listed several times is drawn that much more often: most puzzles use plain faces.
PRINT = """urw-base35 urw-base35 urw-base35 urw-base35 urw-base35 liberation2 liberation2
    liberation2 liberation2 dejavu-core dejavu-core dejavu-extra roboto-unhinted roboto-unhinted
    roboto-slab open-sans open-sans lato inter inter cantarell crosextra-carlito ebgaramond
    linuxlibertine vollkorn oldstandard comic-neue cabin comfortaa dosis quicksand league-spartan
    go hack courier-prime adf-gillius adf-baskervald adf-universalis adf-accanthis sil-andika
    play jura yanone-kaffeesatz lobster dancingscript leckerli-one fanwood goudybookletter
    gfs-didot cmu sora tuffy junction cardo allerta ocr-b bebas-neue
    jetbrains-mono inconsolata kaushanscript tlwg-purisa-otf smc-chilanka 3270 hermit terminus
    agave anonymous-pro averia-sans-gwf dotgothic16 engadget fantasque-sans firacode freefont-ttf
    freefont-ttf league-mono monofur mononoki mplus opendin pc routed-gothic sil-gentium-basic
    yrsa-rasa ipafont-gothic sawarabi-mincho noto-mono""".split()
PRINT_HELD_OUT = """paratype crosextra-caladea clear-sans manrope karla sil-charis b612 oxygen
    adf-tribun lindenhill quattrocento lobstertwo""".split()
HAND = {
    "dkg-handwriting": ["dkg"],
    "breip": ["Breip"],
    "humor-sans": ["Humor-Sans"],
    "bwht": [f"BecauseWe{v}-Regular" for v in ("Build", "Connect", "Create", "Learn", "Mentor")],
    "sjfonts": ["Delphine", "SteveHand"],
    "tlwg-purisa-otf": ["Purisa"],
    "smc-chilanka": ["Chilanka-Regular"],
    "kaushanscript": ["KaushanScript-Regular"],
    "kristi": ["Kristi"],
    "kiloji": ["kiloji"],
    "nanum-extra": ["NanumBrush", "NanumPen"],
    "havana": ["Havana-Regular"],
    "dustin": ["Domestic_Manners", "El_Abogado_Loco", "Junkyard"],
}
HAND_HELD_OUT = {
    "rufscript": ["Rufscript010"],
    "tomsontalks": ["TomsonTalks"],
    "seto": ["setofont"],
}
UNFIT = "D050000L Symbols _K _I. Math Initials Tamil Hairline Thin".split()
"""In the names of files that lack plain digits or letters."""


@cache
def package_files(package: str) -> list[Path]:
    listing = subprocess.check_output(["dpkg", "-L", f"fonts-{package}"], text=True)
    paths = (Path(line) for line in sorted(listing.splitlines()))
    return [
        path
        for path in paths
        if path.suffix in (".ttf", ".otf") and not any(w in path.name for w in UNFIT)
    ]


@cache
def sized(path: Path) -> tuple[ImageFont.FreeTypeFont, float]:
    """The font at GLYPH_HEIGHT, and the height of the middle of its digits."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    font = ImageFont.truetype(path, round(100 * GLYPH_HEIGHT / (bottom - top)))
    _, top, _, bottom = font.getbbox("123456789")
    return font, (top + bottom) / 2


@lru_cache(20_000)
def glyph(path: Path, text: str) -> Array:
    """`text` as a centred mask; old-style digits keep their different heights."""
    font, middle = sized(path)
    left, _, right, _ = font.getbbox(text)
    width, height = int(right - left) + 2 * MARGIN, GLYPH_HEIGHT * 7 // 4
    canvas = Image.new("L", (width, height))
    ImageDraw.Draw(canvas).text((MARGIN - left, height / 2 - middle), text, 255, font)
    return np.asarray(canvas)


def print_font(rng: Random, held_out: bool) -> Path:
    files = package_files(rng.choice(PRINT_HELD_OUT if held_out else PRINT))
    slanted = ("ita", "obl", "it.", "i.")
    weights = [0.15 if any(s in f.name.lower() for s in slanted) else 1 for f in files]
    return rng.choices(files, weights)[0]


def hand_font(rng: Random, held_out: bool) -> Path:
    table = HAND_HELD_OUT if held_out else HAND
    package, stem = rng.choice([(p, stem) for p, stems in table.items() for stem in stems])
    return next(path for path in package_files(package) if path.stem == stem)


@cache
def named(stem: str) -> Path:
    return next(
        path for name in (*PRINT, *HAND) for path in package_files(name) if path.stem == stem
    )


class Type:
    """One font at one size, width and weight, as a page would use it."""

    def __init__(
        self, font: Path, height: float, stretch: float = 1, embolden: int = 0, dots: int = 0
    ) -> None:
        """With `dots`, it is a bitmap font whose digits are that many dots tall."""
        self.font, self.height, self.stretch, self.embolden = font, height, stretch, embolden
        self.dots = dots
        self._masks: dict[str, Array] = {}

    def mask(self, text: str) -> Array:
        if text not in self._masks:
            source = glyph(self.font, text)
            if self.embolden:
                source = cv2.dilate(source, np.ones((self.embolden + 1,) * 2, np.uint8))
            if self.dots:
                shrink = self.dots / GLYPH_HEIGHT
                coarse = cv2.resize(
                    source, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA
                )
                coarse = (coarse > 0.4 * coarse.max()).astype(np.uint8) * 255
                source = cv2.resize(coarse, source.shape[::-1], interpolation=cv2.INTER_NEAREST)
            scale = self.height / GLYPH_HEIGHT
            small = cv2.resize(
                source, None, fx=scale * self.stretch, fy=scale, interpolation=cv2.INTER_AREA
            )
            self._masks[text] = small.astype(np.float32) / 255
        return self._masks[text]

    def trimmed(self, text: str) -> Array:
        """The mask without its margins to the left and right."""
        margin = int(MARGIN * self.stretch * self.height / GLYPH_HEIGHT)
        return self.mask(text)[:, margin : -margin or None]


if __name__ == "__main__":
    print(*sorted(f"fonts-{name}" for name in {*PRINT, *PRINT_HELD_OUT, *HAND, *HAND_HELD_OUT}))
