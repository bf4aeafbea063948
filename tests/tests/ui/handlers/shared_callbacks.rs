use bind_core::prelude::*;

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkLabel" id="label">
    <signal name="show" handler="both"/>
    <binding name="label"><closure type="gchararray" function="both"/></binding>
    <binding name="name">
      <closure type="gchararray" function="uneven"><constant type="gint">1</constant></closure>
    </binding>
    <binding name="tooltip-text">
      <closure type="gchararray" function="uneven">
        <constant type="gboolean">true</constant><constant type="gint">1</constant>
      </closure>
    </binding>
  </object>
  <object class="GtkBuilderListItemFactory">
    <property name="bytes"><![CDATA[<interface><template class="GtkListItem">
      <property name="child">
        <object class="GtkLabel">
          <child>
            <object class="GtkEventControllerMotion">
              <signal name="enter" handler="moved"/>
              <signal name="motion" handler="moved"/>
            </object>
          </child>
        </object>
      </property>
    </template></interface>]]></property>
  </object>
</interface>"#)]
struct Shared;

#[handlers]
impl Shared {
    #[handler]
    fn both(&self) {}

    #[handler]
    fn uneven(&self, count: i32) -> String {
        count.to_string()
    }

    #[handler]
    fn moved(&self, _x: f64) {}
}

fn main() {}
