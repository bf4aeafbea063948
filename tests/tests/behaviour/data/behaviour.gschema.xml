<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.example.Behaviour" path="/org/example/behaviour/">
    <key name="dark" type="b"><default>true</default></key>
    <key name="user-name" type="s"><default>"guest"</default></key>
    <key name="font-size" type="i"><default>11</default></key>
  </schema>
</schemalist>
