"""Fills the selection with copies of the cells that are in it."""

import golly as g

area = g.getselrect()
if not area:
    g.exit("Select an area with a pattern in it first.")
if not g.getcells(area):
    g.exit("There are no cells in the selection.")

answer = g.getstring("How many cells apart should the copies be?", "2", "Tile Selection")
if not answer.strip().isdecimal():
    g.exit("The gap must be a whole number.")
gap = int(answer)

g.shrink()
x, y, width, height = g.getselrect()
tile = g.transform(g.getcells([x, y, width, height]), -x, -y)
g.select(area)
g.clear(0)

left, top, area_width, area_height = area
columns = range(left, left + area_width - width + 1, width + gap)
rows = range(top, top + area_height - height + 1, height + gap)
for y in rows:
    for x in columns:
        g.putcells(tile, x, y)
g.show(f"Tiled {len(columns)} across and {len(rows)} down.")
