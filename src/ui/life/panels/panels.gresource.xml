<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-board-panel.ui</file>
    <file preprocess="xml-stripblanks">viv-edit-panel.ui</file>
    <file preprocess="xml-stripblanks">viv-folder-bar.ui</file>
    <file preprocess="xml-stripblanks">viv-grid-group.ui</file>
    <file preprocess="xml-stripblanks">viv-library-panel.ui</file>
    <file preprocess="xml-stripblanks">viv-library-tile.ui</file>
    <file preprocess="xml-stripblanks">viv-life-sidebar.ui</file>
    <file preprocess="xml-stripblanks">viv-rule-group.ui</file>
    <file preprocess="xml-stripblanks">viv-speed-control.ui</file>
  </gresource>
</gresources>
