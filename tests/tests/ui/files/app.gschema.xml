<schemalist>
  <schema id="org.example.Form" path="/org/example/Form/">
    <key name="remember-me" type="b"><default>false</default></key>
  </schema>
  <schema id="org.example.Form.Account">
    <key name="account" type="s"><default>''</default></key>
  </schema>
  <schema id="@APP_ID@" path="/org/example/Devel/">
    <key name="debug" type="b"><default>false</default></key>
  </schema>
</schemalist>
