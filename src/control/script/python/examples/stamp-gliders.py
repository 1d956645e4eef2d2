"""Puts a glider wherever you click: a script that listens to the pointer and the keys."""

import golly as g

glider = g.parse("bo$2bo$3o!", -1, -1)
g.getevent()
g.show("Click to add a glider. R turns the next one, and Enter finishes.")

while True:
    event = g.getevent()
    if event.startswith("click"):
        x, y = event.split()[1:3]
        g.putcells(glider, int(x), int(y))
        g.update()
    elif event.startswith("key r "):
        glider = g.transform(glider, 0, 0, 0, -1, 1, 0)
    elif event.startswith("key return"):
        break
    else:
        g.doevent(event)
g.show("")
