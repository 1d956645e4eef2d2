"""Labels made of cells."""

from glife import *  # noqa: F401, F403 (scripts get glife's names from here too)
from glife import pattern

# Five rows of three cells, with an octal digit for each row.
_GLYPHS = {entry[0]: entry[1:] for entry in r"""
    075557 126227 261247 361216 455711 574616 634757 771222 875757 975716
    A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 M57755
    N65555 O25552 P65644 Q25563 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 Z71247
    .00002 ,00024 :02020 ;02024 !22202 ?61202 '22000 "55000 -00700 +02720 =07070 *52500 /11244
    \44211 (12221 )42224 [32223 ]62226 <12421 >42124 _00007 ^25000 #57575 %51245 |22222
    """.split()}
_GLYPHS[" "] = "00000"


def make_text(string: str, font: str = "Snakial") -> pattern:
    """The font "mono" has a cell for each dot, and hangs from y = 0. Any other stands on y = 0,
    and has a block for each dot, so that it is a still life."""
    dots = [(4 * column + x, 6 * row + y)
            for row, line in enumerate(string.upper().split("\n"))
            for column, letter in enumerate(line)
            for y, digit in enumerate(_GLYPHS.get(letter, _GLYPHS["?"]))
            for x in range(3) if int(digit) & 4 >> x]
    if not font.lower().startswith("mono"):
        dots = [(4 * x + i, 4 * y + j - 18) for x, y in dots for j in (0, 1) for i in (0, 1)]
    return pattern([number for dot in dots for number in dot])
