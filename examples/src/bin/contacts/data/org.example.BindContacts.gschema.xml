<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.example.BindContacts" path="/org/example/BindContacts/">
    <key name="sort-by" type="s">
      <choices>
        <choice value="first-name"/>
        <choice value="last-name"/>
      </choices>
      <default>"first-name"</default>
      <summary>The name that the list is sorted by</summary>
    </key>
    <key name="sort-backwards" type="b">
      <default>false</default>
      <summary>Whether the list runs from Z to A</summary>
    </key>
    <key name="show-avatars" type="b">
      <default>true</default>
      <summary>Whether rows have an avatar</summary>
    </key>
    <key name="show-addresses" type="b">
      <default>true</default>
      <summary>Whether rows have an email address or phone number</summary>
    </key>
    <key name="window-width" type="i">
      <default>820</default>
    </key>
    <key name="window-height" type="i">
      <default>600</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
  </schema>
</schemalist>
