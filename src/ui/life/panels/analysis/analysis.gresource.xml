<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium">
    <file preprocess="xml-stripblanks">viv-analysis-group.ui</file>
    <file preprocess="xml-stripblanks">viv-analysis-panel.ui</file>
    <file preprocess="xml-stripblanks">viv-census-list.ui</file>
    <file preprocess="xml-stripblanks">viv-census-row.ui</file>
    <file preprocess="xml-stripblanks">viv-identity-card.ui</file>
    <file preprocess="xml-stripblanks">viv-identity-fact.ui</file>
    <file preprocess="xml-stripblanks">viv-identity-passage.ui</file>
    <file preprocess="xml-stripblanks">viv-period-map.ui</file>
    <file preprocess="xml-stripblanks">viv-population-group.ui</file>
  </gresource>
</gresources>
