<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.example.Stored" path="/org/example/stored/">
    <key name="on" type="b"><default>true</default></key>
    <key name="choice" type="n"><default>1</default></key>
    <key name="width" type="x"><default>300</default></key>
    <key name="align" type="d"><default>0.25</default></key>
    <key name="justify" type="s"><default>'center'</default></key>
    <key name="hints" type="as"><default>['emoji']</default></key>
    <key name="file" type="ay"><default>b'notes'</default></key>
    <key name="classes" type="as"><default>['flat']</default></key>
  </schema>
</schemalist>
