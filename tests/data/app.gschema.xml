<schemalist>
  <schema id="org.example.Login" path="/org/example/Login/">
    <key name="remember-me" type="b"><default>false</default></key>
  </schema>
</schemalist>
