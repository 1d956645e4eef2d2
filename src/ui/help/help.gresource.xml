<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/help">
    <file>help.css</file>
    <file compressed="true">manual.ui</file>
    <file preprocess="xml-stripblanks">viv-help-window.ui</file>
  </gresource>
</gresources>
