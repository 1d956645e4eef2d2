<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium">
    <file preprocess="xml-stripblanks">viv-analysis-group.ui</file>
    <file preprocess="xml-stripblanks">viv-export-group.ui</file>
    <file preprocess="xml-stripblanks">viv-population-group.ui</file>
  </gresource>
</gresources>
