<schemalist>
  <schema id="org.example.Base">
    <key name="on" type="b"><default>false</default></key>
    <key name="shown" type="b"><default>false</default></key>
    <key name="width" type="i"><default>-5</default></key>
  </schema>
  <schema id="org.example.Left" path="/org/example/left/" extends="org.example.Base"/>
  <schema id="org.example.Right" path="/org/example/right/" extends="org.example.Base"/>
</schemalist>
