<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium">
    <file>python/examples/stamp-gliders.py</file>
    <file>python/examples/tile-selection.py</file>
    <file>python/examples/two-glider-collisions.py</file>
    <file>python/glife/__init__.py</file>
    <file>python/glife/base.py</file>
    <file>python/glife/text.py</file>
    <file>python/golly/__init__.py</file>
    <file>python/golly/_board.py</file>
    <file>python/golly/_cache.py</file>
    <file>python/golly/_files.py</file>
    <file>python/golly/_layers.py</file>
    <file>python/golly/_link.py</file>
    <file>python/golly/_lists.py</file>
    <file>python/golly/_options.py</file>
    <file>python/golly/_selection.py</file>
    <file>python/golly/_text.py</file>
    <file>python/golly/_user.py</file>
    <file>python/golly/_view.py</file>
    <file>python/start.py</file>
  </gresource>
</gresources>
