<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.vivarium.Vivarium" path="/io/github/vivarium/Vivarium/">
    <key name="window-width" type="i">
      <default>1100</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="game" type="s">
      <choices>
        <choice value="life"/>
        <choice value="snake"/>
      </choices>
      <default>'life'</default>
      <summary>The game on show</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark, or as the desktop is</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether a wide window shows the sidebar</summary>
    </key>
  </schema>

  <schema id="io.github.vivarium.Vivarium.Life" path="/io/github/vivarium/Vivarium/life/">
    <key name="cell-size" type="i">
      <range min="1" max="64"/>
      <default>12</default>
      <summary>Pixels a cell on a new board, and the most that fitting zooms in</summary>
    </key>
    <key name="border-width" type="i">
      <range min="0" max="8"/>
      <default>1</default>
      <summary>Pixels between cells</summary>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
      <summary>Whether the borders between cells are drawn</summary>
    </key>
    <key name="live-colour" type="s">
      <default>''</default>
      <summary>Colour of live cells</summary>
      <description>A CSS colour. If empty, it follows the light or dark style.</description>
    </key>
    <key name="dead-colour" type="s">
      <default>''</default>
      <summary>Colour of dead cells</summary>
      <description>A CSS colour. If empty, it follows the light or dark style.</description>
    </key>
    <key name="background-colour" type="s">
      <default>''</default>
      <summary>Colour of what lies outside a bounded grid</summary>
      <description>A CSS colour. If empty, it follows the light or dark style.</description>
    </key>
    <key name="border-colour" type="s">
      <default>''</default>
      <summary>Colour of the borders between cells</summary>
      <description>A CSS colour. If empty, it follows the light or dark style.</description>
    </key>
    <key name="show-icons" type="b">
      <default>true</default>
      <summary>Whether states are drawn with their rule’s icons</summary>
    </key>
    <key name="state-colours" type="a{sa{us}}">
      <default>{}</default>
      <summary>Colours chosen for the states of each rule</summary>
      <description>From a rule’s text, without its grid, to a state and its CSS colour.</description>
    </key>
    <key name="speed" type="d">
      <range min="1" max="1000000"/>
      <default>15</default>
      <summary>Generations a second, in a new tab</summary>
      <description>Anything above 10000 is as fast as possible.</description>
    </key>
    <key name="step-exponent" type="i">
      <range min="0" max="60"/>
      <default>0</default>
      <summary>At full speed, a step is two to this power, in a new tab</summary>
    </key>
    <key name="follow" type="b">
      <default>false</default>
      <summary>Whether a new tab’s view follows the pattern</summary>
    </key>
    <key name="tool" type="s">
      <default>'pencil'</default>
      <summary>The tool in hand</summary>
    </key>
    <key name="brush-size" type="i">
      <range min="1" max="64"/>
      <default>1</default>
      <summary>Width of the brush and of outlines, in cells</summary>
    </key>
    <key name="symmetry" type="s">
      <choices>
        <choice value="none"/>
        <choice value="mirror-x"/>
        <choice value="mirror-y"/>
        <choice value="mirror-both"/>
        <choice value="rotate-2"/>
        <choice value="rotate-4"/>
        <choice value="full"/>
      </choices>
      <default>'none'</default>
      <summary>Symmetry of drawing and of random fill</summary>
    </key>
    <key name="density" type="i">
      <range min="1" max="100"/>
      <default>35</default>
      <summary>Percentage of cells alive in a random fill</summary>
    </key>
    <key name="paste-mode" type="s">
      <choices>
        <choice value="or"/>
        <choice value="copy"/>
        <choice value="xor"/>
      </choices>
      <default>'or'</default>
      <summary>How a paste meets the cells under it</summary>
    </key>
    <key name="colouring" type="s">
      <choices>
        <choice value="plain"/>
        <choice value="age"/>
        <choice value="trails"/>
      </choices>
      <default>'plain'</default>
      <summary>How cells are coloured</summary>
    </key>
    <key name="look-ahead" type="i">
      <range min="0" max="1000"/>
      <default>200</default>
      <summary>Generations to look ahead while placing a pattern</summary>
      <description>0 turns looking ahead off.</description>
    </key>
    <key name="placement-map" type="b">
      <default>true</default>
      <summary>Mark where a still life or a spaceship in hand would work</summary>
    </key>
    <key name="panel" type="s">
      <choices>
        <choice value="library"/>
        <choice value="edit"/>
        <choice value="board"/>
        <choice value="analysis"/>
      </choices>
      <default>'library'</default>
      <summary>The sidebar panel on show</summary>
    </key>
    <key name="recent-scripts" type="as">
      <default>[]</default>
      <summary>URIs of recent scripts, newest first</summary>
    </key>
    <key name="script-folders" type="as">
      <default>[]</default>
      <summary>URIs of the folders in the Scripts menu</summary>
    </key>
    <key name="library-folders" type="as">
      <default>[]</default>
      <summary>URIs of the folders of patterns that the library shows</summary>
    </key>
    <key name="learn-offered" type="b">
      <default>false</default>
      <summary>Whether the lessons have been offered</summary>
    </key>
    <key name="learn-progress" type="(uas)">
      <default>(1, [])</default>
      <summary>A version, and the ids of the lessons and puzzles that are done</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of recent files, newest first</summary>
    </key>
  </schema>
</schemalist>
