<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/snake">
    <file>snake.css</file>
    <file preprocess="xml-stripblanks">viv-snake-banner.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-page.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-score-row.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-sidebar.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-status.ui</file>
  </gresource>
</gresources>
