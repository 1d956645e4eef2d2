<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/snake">
    <file>snake.css</file>
    <file preprocess="xml-stripblanks">viv-snake-hall.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-hint.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-maze-offer.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-page.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-picker.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-preferences.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-result.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-score-row.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-sidebar.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-status.ui</file>
    <file preprocess="xml-stripblanks">viv-snake-tile.ui</file>
  </gresource>
</gresources>
