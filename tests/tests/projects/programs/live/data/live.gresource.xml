<gresources>
  <gresource prefix="/org/example/live">
    <file alias="shelf.ui">ui/shelf.ui</file>
    <file alias="listed.css">data/listed.css</file>
    <file alias="style.css">data/style.css</file>
    <file alias="style-dark.css">data/style-dark.css</file>
  </gresource>
</gresources>
