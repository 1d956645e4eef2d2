<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/rules">
    <file>Fredkin3.rule</file>
    <file>Immigration.rule</file>
    <file>Langtons-Ant.rule</file>
    <file>WireWorld.rule</file>
  </gresource>
</gresources>
