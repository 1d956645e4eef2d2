<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-soup-dialog.ui</file>
    <file preprocess="xml-stripblanks">viv-soup-list.ui</file>
    <file preprocess="xml-stripblanks">viv-soup-row.ui</file>
    <file preprocess="xml-stripblanks">viv-soup-status.ui</file>
  </gresource>
</gresources>
