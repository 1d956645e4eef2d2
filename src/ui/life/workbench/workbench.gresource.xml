<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-legend.ui</file>
    <file preprocess="xml-stripblanks">viv-placement-list.ui</file>
    <file preprocess="xml-stripblanks">viv-placement-row.ui</file>
  </gresource>
</gresources>
