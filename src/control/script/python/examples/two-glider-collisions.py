"""Lays out, in a new tab, one collision of two gliders for each different result."""

import golly as g
from glife import flip, flip_x, getminbox, identity, pattern, rccw, rcw

SETTLED = 600  # generations; the slowest collision takes 530
SPACING = 80


def find_shape(ash: pattern) -> list[tuple[int, int]]:
    """The cells that stay near, listed the same way whichever way they face."""
    cells = list(ash)
    near = pattern([n for x, y in zip(cells[::2], cells[1::2]) if abs(x) + abs(y) < 100
                    for n in (x, y)])
    shapes = []
    for form in near, near[1], near.apply(flip_x), near[1].apply(flip_x):
        for turn in identity, rcw, flip, rccw:
            box = getminbox(form.apply(turn))
            cells = [] if box.empty else list(form(-box.x, -box.y, turn))
            shapes.append(sorted(zip(cells[::2], cells[1::2])))
    return min(shapes)


g.addlayer()
g.setrule("B3/S23")
g.new("Two-glider collisions")

glider = pattern("bo$2bo$3o!")
results: dict[tuple[int, str], pattern] = {}

head_on = [(x, 12) for x in range(6, 24)]
crossing = [(x, y) for x in (16, 17) for y in range(9)]

for turn, places in (flip, head_on), (flip_x, crossing):
    for x, y in places:
        for phase in range(4):
            pair = glider + glider[phase](x, y, turn)
            if len(pair[SETTLED]) == len(pair) and getminbox(pair[SETTLED]).width > 200:
                continue  # they missed
            if len(pair[1]) != len(pair):
                continue  # they began too close together
            ash = pair[SETTLED]
            results.setdefault((len(ash), repr(find_shape(ash))), pair)

for index, key in enumerate(sorted(results)):
    row, column = divmod(index, 6)
    results[key].put(column * SPACING, row * SPACING)
g.fit()
g.show(f"{len(results)} collisions, each with another result. Run them to see.")
