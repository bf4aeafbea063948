<gresources>
  <gresource prefix="/org/example">
    <file>form.ui</file>
  </gresource>
</gresources>
