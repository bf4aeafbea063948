//! Slips in `class_init` and `instance_init` that the build cannot see, or that do no harm.

use bind_core::{CompositeTemplate, template_callbacks, testing::*};
use gtk::{glib, prelude::*, subclass::prelude::*};

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface>
  <template class="Forgetful" parent="GtkBox">
    <child>
      <object class="GtkButton" id="type">
        <signal name="clicked" handler="on_imp" swapped="true"/>
        <signal name="clicked" handler="on_wrapper" swapped="true"/>
      </object>
    </child>
  </template>
</interface>"#)]
pub struct ForgetfulImp {
    #[template_child]
    r#type: TemplateChild<gtk::Button>,
    #[template_child(id = "type")]
    same: AnyChild,
}
type AnyChild = TemplateChild<gtk::Widget>;
box_subclass!(Forgetful(ForgetfulImp));

#[template_callbacks]
impl ForgetfulImp {
    #[template_callback]
    fn on_imp(&self) {
        self.r#type.set_label("called");
    }

    #[cfg(false)]
    #[template_callback(name = "on_imp")]
    fn compiled_out(&mut self, _: NoSuchType) {}
}

#[template_callbacks]
impl Forgetful {
    #[template_callback]
    fn on_wrapper(&self) {
        self.set_spacing(2);
    }
}

#[bind_core::test]
fn callbacks_work_without_being_bound() {
    let widget: Forgetful = glib::Object::new();

    widget.imp().r#type.emit_clicked();

    assert_eq!(widget.imp().same.property::<String>("label"), "called");
    assert_eq!(widget.spacing(), 2);
}

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="Unbound" parent="GtkBox"/></interface>"#)]
pub struct UnboundImp;
box_subclass!(
    Unbound(UnboundImp),
    |class| class.set_css_name("unbound"),
    |object| object.init_template()
);

#[bind_core::test]
fn a_hidden_lack_of_bind_template_is_named_at_run_time() {
    glib::Object::new::<Unbound>();

    expect_critical("template != NULL");
    expect_critical(
        "Unbound has no template: its `class_init` does not call `klass.bind_template()`",
    );
}

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="Unbuilt" parent="GtkBox"/></interface>"#)]
pub struct UnbuiltImp;
box_subclass!(
    Unbuilt(UnbuiltImp),
    |class| class.bind_template(),
    |_object| {}
);

#[bind_core::test]
fn a_hidden_lack_of_init_template_is_named_at_run_time() {
    glib::Object::new::<Unbuilt>();

    expect_critical(
        "Unbuilt has no children: its `instance_init` does not call `obj.init_template()`",
    );
}

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface>
  <template class="Unanswered" parent="GtkBox">
    <child><object class="GtkButton" id="button"><signal name="clicked" handler="nowhere"/></object></child>
  </template>
</interface>"#)]
pub struct UnansweredImp {
    #[template_child]
    button: TemplateChild<gtk::Button>,
}
box_subclass!(Unanswered(UnansweredImp));

#[bind_core::test]
fn a_hidden_lack_of_a_callback_is_a_critical_and_the_children_are_bound() {
    let widget: Unanswered = glib::Object::new();

    let log = expect_critical("nowhere");
    assert!(log.message.contains("setup.rs:"), "{log:?}");
    assert!(widget.imp().button.is_bound());
}
