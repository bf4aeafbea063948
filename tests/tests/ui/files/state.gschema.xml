<schemalist>
  <enum id="org.example.State.Side">
    <value nick="left" value="4"/>
    <value nick="right" value="2"/>
  </enum>
  <schema id="org.example.State" path="/org/example/state/">
    <key name="compact" type="b"><default>true</default></key>
    <key name="side" enum="org.example.State.Side"><default>'right'</default></key>
    <key name="unit" type="s">
      <choices><choice value="km"/><choice value="mi"/><choice value="nmi"/></choices>
      <default>'mi'</default>
    </key>
    <key name="size" type="i"><range min="1" max="50"/><default>11</default></key>
    <key name="name" type="s"><default>'guest'</default></key>
    <key name="recent" type="as"><default>['a']</default></key>
  </schema>
</schemalist>
