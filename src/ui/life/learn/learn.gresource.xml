<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/life">
    <file preprocess="xml-stripblanks">viv-coach.ui</file>
    <file preprocess="xml-stripblanks">viv-course-dialog.ui</file>
  </gresource>
</gresources>
