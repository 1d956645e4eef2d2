<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/widgets">
    <file preprocess="xml-stripblanks">viv-spin-row.ui</file>
    <file preprocess="xml-stripblanks">viv-toast-area.ui</file>
  </gresource>
</gresources>
