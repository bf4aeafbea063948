//! States and settings in a drop-in subclass.

use std::cell::{Cell, OnceCell};

use bind_core::{CompositeTemplate, prelude::*, testing::*};
use gtk::{gio, glib, prelude::*, subclass::prelude::*};

#[derive(Default, CompositeTemplate, glib::Properties)]
#[properties(wrapper_type = Card)]
#[template(
    string = r#"<interface><template class="StateCard" parent="GtkBox">
      <child><object class="GtkEntry" id="entry"><property name="text">Ada</property></object></child>
      <child><object class="GtkCheckButton" id="check"/></child>
      <child><object class="GtkSwitch" id="switch"/></child>
      <child><object class="GtkLabel" id="label"/></child>
      <child><object class="GtkButton" id="send">
        <property name="action-name">card.send</property>
      </object></child>
    </template></interface>"#,
    schema = "tests/state/data/state.gschema.xml"
)]
#[bind_setting(compact, switch.active)]
pub struct Imp {
    #[template_child]
    check: TemplateChild<gtk::CheckButton>,
    #[template_child]
    label: TemplateChild<gtk::Label>,
    #[property(get, set)]
    count: Cell<u32>,
    #[property(get, set)]
    is_long: Cell<bool>,
    #[bind_state(entry.text)]
    name: State<String>,
    #[bind_setting(size)]
    size: State<i32>,
}

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &str = "StateCard";
    type Type = Card;
    type ParentType = gtk::Box;

    fn class_init(class: &mut Self::Class) {
        class.bind_template();
        class.install_action("card.send", None, |_, _, _| {});
    }

    fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
        object.init_template();
    }
}

#[glib::derived_properties]
impl ObjectImpl for Imp {}
impl WidgetImpl for Imp {}
impl BoxImpl for Imp {}

wrapper!(Card(Imp): gtk::Box);

#[handlers]
impl Imp {
    #[bind_to(label.label)]
    fn summary(&self) -> String {
        format!(
            "{} {} {}",
            self.name.get(),
            self.count.get(),
            self.size.get()
        )
    }

    #[bind_to("card.send".enabled)]
    fn can_send(&self) -> bool {
        self.check.is_active() && self.obj().count() > 0
    }

    #[bind_to(root.is_long)]
    fn is_long(&self) -> bool {
        self.name.with(|name| name.len() > 3)
    }
}

#[bind_core::test]
fn bindings_follow_states_children_and_the_classs_own_properties() {
    let card: Card = glib::Object::builder().property("count", 1_u32).build();
    show(&card);
    let (imp, send) = (card.imp(), find::<gtk::Button>(&card, "send"));
    assert_eq!(imp.label.label(), "Ada 1 11");
    assert!(find::<gtk::Switch>(&card, "switch").is_active() && !send.is_sensitive());

    imp.check.set_active(true);
    assert!(send.is_sensitive());
    card.set_count(0);
    assert!(!send.is_sensitive());
    find::<gtk::Entry>(&card, "entry").set_text("Adam");
    assert_eq!(imp.label.label(), "Adam 0 11");
    assert!(card.is_long());
}

#[bind_core::test]
fn a_subclass_goes_although_its_state_lives_on() {
    let card: Card = glib::Object::new();
    let (leaks, name) = (Leaks::of_tree(&card), card.imp().name.clone());
    drop(card);
    leaks.assert_finalized();
    name.set("still here".into());
}

/// It has no `#[handlers]` block, and settings of its own.
#[derive(CompositeTemplate)]
#[template(
    string = r#"<interface><template class="StatePlain" parent="GtkCheckButton"/></interface>"#,
    schema = "tests/state/data/state.gschema.xml"
)]
pub struct PlainImp {
    #[bind_state(root.label)]
    caption: State<String>,
    #[bind_setting(compact, StatePlain.active)]
    settings: OnceCell<gio::Settings>,
}

#[derive(BindView)]
#[layout(
    "tests/state/data/settings.ui",
    schema = "tests/state/data/state.gschema.xml"
)]
struct Opener {
    #[bind_setting(compact, switch.active)]
    settings: gio::Settings,
}

#[glib::object_subclass]
impl ObjectSubclass for PlainImp {
    const NAME: &str = "StatePlain";
    type Type = Plain;
    type ParentType = gtk::CheckButton;

    fn new() -> Self {
        Self {
            caption: State::new("Compact".into()),
            settings: Opener::inflate().settings.clone().into(),
        }
    }

    fn class_init(class: &mut Self::Class) {
        class.bind_template();
    }

    fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
        object.init_template();
    }
}

impl ObjectImpl for PlainImp {}
impl WidgetImpl for PlainImp {}
impl CheckButtonImpl for PlainImp {}

wrapper!(Plain(PlainImp): gtk::CheckButton; gtk::Actionable);

#[bind_core::test]
fn a_state_that_the_class_has_given_a_value_keeps_it() {
    let plain: Plain = glib::Object::new();
    assert_eq!(plain.label().unwrap(), "Compact");
    assert!(plain.is_active());
    plain.set_active(false);
    assert!(!plain.imp().settings.get().unwrap().boolean("compact"));
}
