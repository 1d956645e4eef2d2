<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-archive-list.ui</file>
    <file preprocess="xml-stripblanks">viv-rule-banner.ui</file>
    <file preprocess="xml-stripblanks">viv-rule-places.ui</file>
    <file preprocess="xml-stripblanks">viv-transition-button.ui</file>
    <file preprocess="xml-stripblanks">viv-transitions-dialog.ui</file>
  </gresource>
</gresources>
