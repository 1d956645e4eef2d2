<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-board-overlay.ui</file>
    <file preprocess="xml-stripblanks">viv-command-bars.ui</file>
  </gresource>
</gresources>
