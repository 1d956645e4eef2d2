<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-go-to.ui</file>
    <file preprocess="xml-stripblanks">viv-life-page.ui</file>
    <file preprocess="xml-stripblanks">viv-life-tab.ui</file>
    <file preprocess="xml-stripblanks">viv-life-tabs.ui</file>
    <file preprocess="xml-stripblanks">viv-status-bar.ui</file>
  </gresource>
</gresources>
