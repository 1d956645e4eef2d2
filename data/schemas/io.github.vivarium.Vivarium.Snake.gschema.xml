<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <flags id="io.github.vivarium.Vivarium.Snake.Twists">
    <value nick="portals" value="1"/>
    <value nick="growing-walls" value="2"/>
    <value nick="poison" value="4"/>
    <value nick="moving-food" value="8"/>
    <value nick="peaceful" value="16"/>
    <value nick="life" value="32"/>
  </flags>
  <schema id="io.github.vivarium.Vivarium.Snake" path="/io/github/vivarium/Vivarium/snake/">
    <key name="mode" type="s">
      <choices>
        <choice value="classic"/>
        <choice value="levels"/>
        <choice value="timed"/>
        <choice value="living"/>
        <choice value="two-players"/>
        <choice value="computer"/>
        <choice value="daily"/>
      </choices>
      <default>"classic"</default>
      <summary>Kind of game</summary>
    </key>
    <key name="maze" type="s">
      <default>""</default>
      <summary>Maze</summary>
      <description>The id of a maze, or nothing for an open board. Levels and Living Maze have keys of their own.</description>
    </key>
    <key name="living-maze" type="s">
      <default>"glider-crossing"</default>
      <summary>Maze for Living Maze</summary>
    </key>
    <key name="level" type="i">
      <range min="1" max="999"/>
      <default>1</default>
      <summary>Level</summary>
      <description>If it has not been reached yet, the last one that has is played.</description>
    </key>
    <key name="speed" type="i">
      <range min="1" max="240"/>
      <default>8</default>
      <summary>Moves a second</summary>
    </key>
    <key name="width" type="i">
      <range min="6" max="100"/>
      <default>20</default>
      <summary>Columns of an open board</summary>
    </key>
    <key name="height" type="i">
      <range min="6" max="100"/>
      <default>16</default>
      <summary>Rows of an open board</summary>
    </key>
    <key name="wrap" type="b">
      <default>false</default>
      <summary>Whether the edges wrap round</summary>
    </key>
    <key name="foods" type="s">
      <choices>
        <choice value="one"/>
        <choice value="three"/>
        <choice value="five"/>
      </choices>
      <default>"one"</default>
      <summary>Foods on the board at once</summary>
    </key>
    <key name="bonus" type="b">
      <default>true</default>
      <summary>Whether a bonus appears after every fifth food</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="1" max="3600"/>
      <default>60</default>
      <summary>Seconds in a timed game</summary>
    </key>
    <key name="show-route" type="b">
      <default>true</default>
      <summary>Whether the autopilot shows its route</summary>
    </key>
    <key name="twists" flags="io.github.vivarium.Vivarium.Snake.Twists">
      <default>[]</default>
      <summary>Changes to the rules</summary>
      <description>Levels and the daily challenge have their own.</description>
    </key>
    <key name="strength" type="s">
      <choices>
        <choice value="hard"/>
        <choice value="medium"/>
        <choice value="easy"/>
      </choices>
      <default>"medium"</default>
      <summary>How well the computer plays</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether to play sounds</summary>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="garden"/>
        <choice value="dunes"/>
        <choice value="neon"/>
        <choice value="lcd"/>
      </choices>
      <default>"garden"</default>
      <summary>Look of the board</summary>
    </key>
    <key name="show-ghost" type="b">
      <default>true</default>
      <summary>Whether to show the best earlier run of the same game</summary>
    </key>
    <key name="keys" type="(uuuuuuuu)">
      <default>(111, 114, 116, 113, 25, 40, 39, 38)</default>
      <summary>Steering keys</summary>
      <description>The key codes for up, right, down and left; first green’s, then orange’s. A code names a key’s place, whatever the layout.</description>
    </key>
  </schema>
</schemalist>
