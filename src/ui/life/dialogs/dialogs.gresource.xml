<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">viv-export-preview.ui</file>
    <file preprocess="xml-stripblanks">viv-information.ui</file>
  </gresource>
</gresources>
