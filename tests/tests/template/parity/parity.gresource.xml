<gresources>
  <gresource prefix="/org/example/parity">
    <file alias="ui/special.ui">special_card.ui</file>
  </gresource>
</gresources>
