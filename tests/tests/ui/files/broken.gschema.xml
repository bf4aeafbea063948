<schemalist>
  <schema id="a">
</schemalist>
