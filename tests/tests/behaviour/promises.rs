//! Applications, feedback, panics, reflection and the one gap. Lifetimes and async calls have
//! modules of their own.

use std::cell::Cell;

use bind_core::{prelude::*, testing::*};
use gtk::{gio, glib, prelude::*, subclass::prelude::*};

use crate::journal::Journal;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkApplicationWindow">
  <property name="show-menubar">True</property>
</object></interface>"#)]
struct Main;

#[bind_core::test]
fn a_window_joins_the_default_application_when_shown() {
    crate::in_application(|application| {
        let view = Main::inflate();
        assert_eq!(application.windows(), [] as [gtk::Window; 0]);
        view.root().present();
        assert_eq!(application.windows(), [view.root().clone()]);

        let other = show(&gtk::Label::default());
        assert_eq!(other.application(), None);
    });
}

#[bind_core::test]
fn a_window_joins_in_time_to_get_the_menu_bar() {
    crate::in_application(|application| {
        let menus = gio::Menu::new();
        menus.append_submenu(Some("File"), &gio::Menu::new());
        application.set_menubar(Some(&menus));

        let first = show(Main::inflate().root()).first_child();
        assert!(first.is_some_and(|it| it.is::<gtk::PopoverMenuBar>()));
    });
}

#[bind_core::test]
fn a_window_keeps_the_application_that_it_was_given() {
    crate::in_application(|own| {
        let flags = gio::ApplicationFlags::NON_UNIQUE;
        let other = gtk::Application::new(Some("org.example.Other"), flags);
        other.register(gio::Cancellable::NONE).unwrap();
        other.set_default();

        let view = Main::inflate();
        view.root().set_application(Some(own));
        assert_eq!(show(view.root()).application().as_ref(), Some(own));
    });
}

#[bind_all(
    inline = r#"<interface><object class="GtkWindow"><child><object class="GtkBox">
  <child><object class="GtkEntry" id="code"/></child>
  <child><object class="GtkCheckButton" id="stubborn"/></child>
  <child><object class="GtkCheckButton" id="left"/></child>
  <child><object class="GtkCheckButton" id="right"/></child>
  <child><object class="GtkButton" id="fail"/></child>
</object></child></object></interface>"#
)]
struct Form {
    #[inject]
    journal: Journal,
    failures: Cell<u32>,
}

#[handlers]
impl Form {
    #[on_text_changed(code)]
    fn capitalise(&self, text: &str) {
        self.journal.add(text);
        self.code.set_text(&text.to_uppercase());
    }

    #[on_checked_changed(stubborn)]
    fn refuse(&self, checked: bool) {
        self.journal.add(checked);
        self.stubborn.set_active(false);
    }

    #[on_checked_changed(left, right)]
    fn mirror(&self, button: &gtk::CheckButton, checked: bool) {
        self.journal.add(button.buildable_id().unwrap());
        self.left.set_active(checked);
        self.right.set_active(checked);
    }

    #[on_click(fail)]
    fn fail(view: &View<Self>) {
        view.failures.set(view.failures.get() + 1);
        view.quietly(|| panic!("failure {}", view.failures.get()));
    }

    #[on(close_request)]
    fn may_close(&self) -> glib::Propagation {
        panic!("undecided");
    }
}

fn form() -> (View<Form>, Journal) {
    let journal = Journal::default();
    let form = Form::inflate(journal.clone());
    show(form.root());
    (form, journal)
}

#[bind_core::test]
fn a_handler_is_not_called_for_its_own_change() {
    let (form, journal) = form();
    click(&form.stubborn);
    click(&form.stubborn);
    assert_eq!(journal.take(), ["true", "true"]);
    assert!(!form.stubborn.is_active());
}

#[bind_core::test]
fn a_handler_is_called_for_its_change_to_another_object() {
    let (form, journal) = form();
    click(&form.left);
    assert_eq!(journal.take(), ["left", "right"]);
}

#[bind_core::test]
fn rewriting_an_entry_keeps_the_caret() {
    let (form, journal) = form();
    type_text(&form.code, "ac");
    press_key(&form.code, "Left");
    type_text(&form.code, "b");
    assert_eq!(journal.take(), ["a", "Ac", "AbC"]);
    assert_eq!((form.code.text(), form.code.position()), ("ABC".into(), 2));
}

#[bind_core::test]
fn quietly_blocks_the_handlers_of_one_view_for_its_duration() {
    let ((form, journal), (other, others_journal)) = (form(), form());
    let answer = form.quietly(|| {
        form.quietly(|| form.code.set_text("quiet"));
        form.stubborn.set_active(true);
        other.stubborn.set_active(true);
        42
    });
    journal.expect_nothing();
    assert_eq!(others_journal.take(), ["true"]);
    assert_eq!((answer, form.code.text().as_str()), (42, "quiet"));

    form.code.set_text("loud");
    journal.expect(&["loud"]);
}

#[bind_core::test]
fn a_panic_is_a_critical_that_names_the_handler_and_the_view_goes_on() {
    let (form, _) = form();
    for count in 1..=2 {
        click(&form.fail);
        let log = expect_critical("Form::fail");
        assert_eq!(log.message, format!("Form::fail panicked: failure {count}"));
        assert_eq!(log.domain, "bind");
    }
}

#[bind_core::test]
fn a_panic_counts_as_going_on() {
    let (form, _) = form();
    form.root().close();
    expect_critical("Form::may_close panicked: undecided");
    assert!(!form.root().is_visible());
}

#[bind_core::test]
#[should_panic(expected = "Form::fail panicked")]
fn a_panic_in_a_handler_fails_its_test() {
    click(&form().0.fail);
}

/// The compiler joins handlers to methods: nothing that was written to be found by name is needed.
mod without_reflection {
    #![forbid(unsafe_code)]

    use super::*;

    #[derive(BindView)]
    #[layout(
        inline = r#"<interface><object class="GtkFrame"><child><object class="GtkButton">
      <signal name="clicked" handler="pressed"/>
      <binding name="label"><closure type="gchararray" function="g_uuid_string_random"/></binding>
    </object></child></object></interface>"#
    )]
    struct Typed(#[inject] Journal);

    #[handlers]
    impl Typed {
        /// Its name in the layout is that of a C function, which a search by name would find.
        #[handler("g_uuid_string_random")]
        fn label(&self) -> String {
            "Press".into()
        }

        #[handler]
        fn pressed(&self, button: &gtk::Button) {
            self.0.add(button.label().unwrap());
        }
    }

    #[bind_core::test]
    fn a_private_method_is_called_with_typed_arguments() {
        let journal = Journal::default();
        let view = Typed::inflate(journal.clone());
        let root: &gtk::Frame = view.root();
        show(root);
        click(&root.child().unwrap());
        assert_eq!(journal.take(), ["Press"]);
    }
}

#[derive(Default)]
pub struct DialPrivate;

#[glib::object_subclass]
impl ObjectSubclass for DialPrivate {
    const NAME: &str = "BehaviourDial";
    type Type = Dial;
}

impl ObjectImpl for DialPrivate {
    /// Written by hand, so the build cannot tell that there are none.
    fn properties() -> &'static [glib::ParamSpec] {
        &[]
    }

    fn signals() -> &'static [glib::subclass::Signal] {
        &[]
    }
}

glib::wrapper! {
    pub struct Dial(ObjectSubclass<DialPrivate>);
}

#[derive(BindView)]
#[layout("tests/behaviour/data/dial.ui", types(Dial))]
struct Dashboard;

#[handlers]
impl Dashboard {
    #[on(dial, turned)]
    fn turned(&self) {}
}

#[bind_core::test]
fn what_the_build_cannot_see_is_a_critical_with_its_place() {
    let view = Dashboard::inflate();
    let property = expect_critical("angle").message;
    assert!(property.contains("data/dial.ui:4"), "{property}");
    let signal = expect_critical("no signal `turned`").message;
    assert!(signal.contains("data/dial.ui:3"), "{signal}");
    assert_eq!(view.root().label(), "Still built");
}
