#!/usr/bin/env python3
"""Cuts the four fonts beside this script out of the Noto fonts.

Needs fonttools, and Debian's fonts-noto-core, fonts-noto-mono and fonts-noto-cjk.
Run it from a checkout when the tests find a character of the game that the fonts lack.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
CORE = HERE.parents[1] / "snake-core/src"
NOTO = Path("/usr/share/fonts")
SIMPLIFIED_CHINESE = 2


def span(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


def used_in(folder: str) -> set[str]:
    return {c for file in (CORE / folder).rglob("*.rs") for c in file.read_text("utf-8")}


def common_hanzi() -> set[str]:
    """Level 1 of GB 2312: 3,755 characters from row 16 on."""
    places = (divmod(index, 94) for index in range(3755))
    return {bytes([0xB0 + row, 0xA1 + column]).decode("gb2312") for row, column in places}


def cut(source: str, target: str, characters: set[str], number: int = -1) -> None:
    font = TTFont(NOTO / source, fontNumber=number, recalcTimestamp=False)
    # Names 13 and 14 state the licence.
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[*range(7), 13, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.save(HERE / target)


ASCII = span(0x20, 0x7E)
# Beyond Latin Extended-A: Romanian, Sami, Azerbaijani, Livonian, Welsh and German.
LATIN = span(0xA0, 0x17F) | set("ȘșȚțǤǥǦǧǨǩƷʒǮǯƏəǞǟḐḑȮȯȰȱȬȭẀẁẂẃẄẅỲỳẞ’")
ALPHABETS = ASCII | LATIN | span(0x400, 0x4FF) | {"…"}
KANA = span(0x3041, 0x3096) | span(0x30A1, 0x30FE) | set("々ゝゞ")
PLACEHOLDER = {"□"}
USED = used_in("app/text") | used_in("app/ways") | used_in("app/skin") | used_in("twist/built_in")
OTHERS = (USED | PLACEHOLDER | KANA | common_hanzi()) - ALPHABETS
# The skins need these in any language, so they are apart from the large font.
SYMBOLS = OTHERS & span(0x2190, 0x27BF)

cut("truetype/noto/NotoSans-Bold.ttf", "sans.ttf", ALPHABETS)
cut("truetype/noto/NotoSansMono-Bold.ttf", "mono.ttf", ASCII)
cut("opentype/noto/NotoSansCJK-Bold.ttc", "symbols.otf", SYMBOLS, SIMPLIFIED_CHINESE)
cut("opentype/noto/NotoSansCJK-Bold.ttc", "hanzi.otf", OTHERS - SYMBOLS, SIMPLIFIED_CHINESE)
