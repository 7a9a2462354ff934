<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="io.github.retrogrid.Retrogrid.Level">
    <value nick="beginner" value="0"/>
    <value nick="intermediate" value="1"/>
    <value nick="expert" value="2"/>
    <value nick="custom" value="3"/>
  </enum>
  <enum id="io.github.retrogrid.Retrogrid.Difficulty">
    <value nick="any" value="0"/>
    <value nick="easy" value="1"/>
    <value nick="medium" value="2"/>
    <value nick="hard" value="3"/>
  </enum>
  <schema id="io.github.retrogrid.Retrogrid" path="/io/github/retrogrid/Retrogrid/">
    <key name="window-size" type="(ii)">
      <default>(1040, 720)</default>
      <summary>The width and height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="page" type="s">
      <choices>
        <choice value="automaton"/>
        <choice value="mines"/>
      </choices>
      <default>'automaton'</default>
      <summary>The tab that a new window shows</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the files used last, newest first</summary>
    </key>
    <key name="speed" type="d">
      <range min="0.1" max="1000000"/>
      <default>5.0</default>
      <summary>Generations a second while playing</summary>
    </key>
    <key name="playing" type="b">
      <default>false</default>
      <summary>Whether the Minesweeper tab of a new window starts in Play</summary>
    </key>
    <key name="analyzing" type="b">
      <default>false</default>
      <summary>Whether it starts in Analyze, if not in Play</summary>
    </key>
    <key name="level" enum="io.github.retrogrid.Retrogrid.Level">
      <default>'beginner'</default>
      <summary>The level of a new game</summary>
    </key>
    <key name="custom-width" type="i">
      <range min="4" max="1000"/>
      <default>24</default>
      <summary>The width of a custom game</summary>
    </key>
    <key name="custom-height" type="i">
      <range min="4" max="1000"/>
      <default>20</default>
      <summary>The height of a custom game</summary>
    </key>
    <key name="custom-mines" type="i">
      <range min="1" max="1000000"/>
      <default>90</default>
      <summary>The mines in a custom game</summary>
    </key>
    <key name="no-guess" type="b">
      <default>false</default>
      <summary>Whether logic alone clears a new game</summary>
    </key>
    <key name="difficulty" enum="io.github.retrogrid.Retrogrid.Difficulty">
      <default>'any'</default>
      <summary>The hardest reason that a new no-guess game needs</summary>
    </key>
    <key name="opening" type="b">
      <default>true</default>
      <summary>Whether the first click of a new game touches no mine</summary>
    </key>
    <key name="question-marks" type="b">
      <default>false</default>
      <summary>Whether a question mark follows a flag</summary>
    </key>
    <key name="click-chords" type="b">
      <default>true</default>
      <summary>Whether a click on a number opens the cells around it</summary>
    </key>
    <key name="check-flags" type="b">
      <default>false</default>
      <summary>Whether to mark the flags that the numbers prove wrong</summary>
    </key>
    <key name="watch-speed" type="i">
      <range min="1" max="1000"/>
      <default>4</default>
      <summary>Moves a second of Auto-Play</summary>
    </key>
    <key name="best-times" type="a(iiibxx)">
      <default>[]</default>
      <summary>The width, height, mines, no-guess setting, milliseconds and Unix date of each best time</summary>
      <description>Earlier versions wrote these. They are copied into the statistics, and left as they are.</description>
    </key>
  </schema>
</schemalist>
