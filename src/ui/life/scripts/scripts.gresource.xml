<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-script-bar.ui</file>
    <file preprocess="xml-stripblanks">viv-script-failure.ui</file>
  </gresource>
</gresources>
