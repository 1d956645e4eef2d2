<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium/mazes">
    <file>brambles.rle</file>
    <file>butterflies.rle</file>
    <file>citadel.rle</file>
    <file>combs.rle</file>
    <file>courtyard.rle</file>
    <file>crossroads.rle</file>
    <file>first-spark.rle</file>
    <file>four-rooms.rle</file>
    <file>gates.rle</file>
    <file>glider-crossing.rle</file>
    <file>meadow.rle</file>
    <file>migration.rle</file>
    <file>pillars.rle</file>
    <file>pinwheel.rle</file>
    <file>shipping-lanes.rle</file>
    <file>snail.rle</file>
    <file>switchback.rle</file>
    <file>terraces.rle</file>
    <file>tide-pools.rle</file>
    <file>toadstools.rle</file>
    <file>wildfire.rle</file>
    <file>wormholes.rle</file>
  </gresource>
</gresources>
