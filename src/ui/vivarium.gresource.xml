<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/vivarium/Vivarium">
    <file>style.css</file>
    <file preprocess="xml-stripblanks" alias="viv-window.ui">shell/viv-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/vivarium/Vivarium/icons/scalable/actions">
    <file alias="viv-colours-symbolic.svg">icons/viv-colours-symbolic.svg</file>
    <file alias="viv-cursor-symbolic.svg">icons/viv-cursor-symbolic.svg</file>
    <file alias="viv-ellipse-symbolic.svg">icons/viv-ellipse-symbolic.svg</file>
    <file alias="viv-eraser-symbolic.svg">icons/viv-eraser-symbolic.svg</file>
    <file alias="viv-export-symbolic.svg">icons/viv-export-symbolic.svg</file>
    <file alias="viv-fill-symbolic.svg">icons/viv-fill-symbolic.svg</file>
    <file alias="viv-follow-symbolic.svg">icons/viv-follow-symbolic.svg</file>
    <file alias="viv-grid-symbolic.svg">icons/viv-grid-symbolic.svg</file>
    <file alias="viv-invert-symbolic.svg">icons/viv-invert-symbolic.svg</file>
    <file alias="viv-label-symbolic.svg">icons/viv-label-symbolic.svg</file>
    <file alias="viv-lasso-symbolic.svg">icons/viv-lasso-symbolic.svg</file>
    <file alias="viv-life-symbolic.svg">icons/viv-life-symbolic.svg</file>
    <file alias="viv-line-symbolic.svg">icons/viv-line-symbolic.svg</file>
    <file alias="viv-object-symbolic.svg">icons/viv-object-symbolic.svg</file>
    <file alias="viv-pan-symbolic.svg">icons/viv-pan-symbolic.svg</file>
    <file alias="viv-pencil-symbolic.svg">icons/viv-pencil-symbolic.svg</file>
    <file alias="viv-pick-symbolic.svg">icons/viv-pick-symbolic.svg</file>
    <file alias="viv-random-symbolic.svg">icons/viv-random-symbolic.svg</file>
    <file alias="viv-rectangle-symbolic.svg">icons/viv-rectangle-symbolic.svg</file>
    <file alias="viv-reset-symbolic.svg">icons/viv-reset-symbolic.svg</file>
    <file alias="viv-select-symbolic.svg">icons/viv-select-symbolic.svg</file>
    <file alias="viv-snake-symbolic.svg">icons/viv-snake-symbolic.svg</file>
    <file alias="viv-step-symbolic.svg">icons/viv-step-symbolic.svg</file>
    <file alias="viv-step-back-symbolic.svg">icons/viv-step-back-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/vivarium/Vivarium/icons/16x16/actions">
    <file alias="viv-colours-symbolic.symbolic.png">icons/16x16/viv-colours-symbolic.symbolic.png</file>
    <file alias="viv-cursor-symbolic.symbolic.png">icons/16x16/viv-cursor-symbolic.symbolic.png</file>
    <file alias="viv-ellipse-symbolic.symbolic.png">icons/16x16/viv-ellipse-symbolic.symbolic.png</file>
    <file alias="viv-eraser-symbolic.symbolic.png">icons/16x16/viv-eraser-symbolic.symbolic.png</file>
    <file alias="viv-export-symbolic.symbolic.png">icons/16x16/viv-export-symbolic.symbolic.png</file>
    <file alias="viv-fill-symbolic.symbolic.png">icons/16x16/viv-fill-symbolic.symbolic.png</file>
    <file alias="viv-follow-symbolic.symbolic.png">icons/16x16/viv-follow-symbolic.symbolic.png</file>
    <file alias="viv-grid-symbolic.symbolic.png">icons/16x16/viv-grid-symbolic.symbolic.png</file>
    <file alias="viv-invert-symbolic.symbolic.png">icons/16x16/viv-invert-symbolic.symbolic.png</file>
    <file alias="viv-label-symbolic.symbolic.png">icons/16x16/viv-label-symbolic.symbolic.png</file>
    <file alias="viv-lasso-symbolic.symbolic.png">icons/16x16/viv-lasso-symbolic.symbolic.png</file>
    <file alias="viv-life-symbolic.symbolic.png">icons/16x16/viv-life-symbolic.symbolic.png</file>
    <file alias="viv-line-symbolic.symbolic.png">icons/16x16/viv-line-symbolic.symbolic.png</file>
    <file alias="viv-object-symbolic.symbolic.png">icons/16x16/viv-object-symbolic.symbolic.png</file>
    <file alias="viv-pan-symbolic.symbolic.png">icons/16x16/viv-pan-symbolic.symbolic.png</file>
    <file alias="viv-pencil-symbolic.symbolic.png">icons/16x16/viv-pencil-symbolic.symbolic.png</file>
    <file alias="viv-pick-symbolic.symbolic.png">icons/16x16/viv-pick-symbolic.symbolic.png</file>
    <file alias="viv-random-symbolic.symbolic.png">icons/16x16/viv-random-symbolic.symbolic.png</file>
    <file alias="viv-rectangle-symbolic.symbolic.png">icons/16x16/viv-rectangle-symbolic.symbolic.png</file>
    <file alias="viv-reset-symbolic.symbolic.png">icons/16x16/viv-reset-symbolic.symbolic.png</file>
    <file alias="viv-select-symbolic.symbolic.png">icons/16x16/viv-select-symbolic.symbolic.png</file>
    <file alias="viv-snake-symbolic.symbolic.png">icons/16x16/viv-snake-symbolic.symbolic.png</file>
    <file alias="viv-step-back-symbolic.symbolic.png">icons/16x16/viv-step-back-symbolic.symbolic.png</file>
    <file alias="viv-step-symbolic.symbolic.png">icons/16x16/viv-step-symbolic.symbolic.png</file>
  </gresource>
</gresources>
