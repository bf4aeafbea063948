//! Callbacks and handlers end before their template is taken apart, and their panics are contained.

use std::cell::{Cell, RefCell};

use bind_core::{CompositeTemplate, prelude::*, template_callbacks, testing::*};
use gtk::{glib, prelude::*, subclass::prelude::*};

thread_local!(static CALLS: RefCell<Vec<String>> = RefCell::default());

fn note(call: impl Into<String>) {
    CALLS.with_borrow_mut(|calls| calls.push(call.into()));
}

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface>
  <template class="Workshop" parent="GtkWidget">
    <signal name="destroy" handler="last_callback" swapped="true"/>
    <child>
      <object class="GtkEntry" id="name">
        <signal name="changed" handler="changed" swapped="true"/>
        <signal name="notify::parent" handler="changed" swapped="true"/>
        <signal name="mnemonic-activate" handler="fail_to_answer" swapped="true"/>
        <signal name="activate" handler="fail" swapped="true"/>
      </object>
    </child>
    <child>
      <object class="GtkLabel" id="echo">
        <binding name="label">
          <closure type="gchararray" function="shout"><lookup name="text">name</lookup></closure>
        </binding>
      </object>
    </child>
    <child><object class="GtkImage"/></child>
    <child><object class="GtkPopover"/></child>
  </template>
</interface>"#)]
pub struct WorkshopImp {
    #[template_child]
    name: TemplateChild<gtk::Entry>,
    #[template_child]
    echo: TemplateChild<gtk::Label>,
    unparents_by_hand: Cell<bool>,
}

#[glib::object_subclass]
impl ObjectSubclass for WorkshopImp {
    const NAME: &'static str = "Workshop";
    type Type = Workshop;
    type ParentType = gtk::Widget;

    fn class_init(klass: &mut Self::Class) {
        klass.set_layout_manager_type::<gtk::BoxLayout>();
        klass.bind_template();
        klass.bind_template_callbacks();
    }

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
        obj.init_template();
    }
}

impl ObjectImpl for WorkshopImp {
    fn dispose(&self) {
        note("dispose");
        if !self.name.is_bound() {
            return;
        }
        self.name.set_text("going");
        match self.unparents_by_hand.get() {
            true => self.name.unparent(),
            false => self.dispose_template(),
        }
    }
}
impl WidgetImpl for WorkshopImp {}
wrapper!(Workshop(WorkshopImp));

#[handlers]
#[template_callbacks]
impl WorkshopImp {
    #[template_callback]
    fn changed(&self) {
        note("callback");
    }

    #[template_callback]
    fn shout(&self, text: &str) -> String {
        assert_ne!(text, "forbidden");
        note("closure");
        text.to_uppercase()
    }

    #[template_callback]
    fn fail(&self) {
        panic!("no result");
    }

    #[template_callback]
    fn fail_to_answer(&self) -> bool {
        panic!("no answer");
    }

    #[template_callback]
    fn last_callback(&self) {
        note(format!("last callback sees {}", self.echo.label()));
    }

    #[on(name, changed)]
    #[on(name, "notify::parent")]
    fn handle(&self) {
        note("handler");
    }

    #[on(destroy)]
    fn last_handler(&self) {
        note(format!("last handler sees {}", self.echo.label()));
    }
}

/// A subclass with no template of its own, whose `dispose` comes first.
#[derive(Default)]
pub struct AnnexImp;

#[glib::object_subclass]
impl ObjectSubclass for AnnexImp {
    const NAME: &'static str = "Annex";
    type Type = Annex;
    type ParentType = Workshop;
}

impl ObjectImpl for AnnexImp {
    fn dispose(&self) {
        if let Some(name) = self.obj().first_child().and_downcast::<gtk::Entry>() {
            name.set_text("annex going");
        }
    }
}
impl WidgetImpl for AnnexImp {}
wrapper!(Annex(AnnexImp): Workshop);
#[allow(unsafe_code)]
// SAFETY: the class adds no virtual function.
unsafe impl<T: WidgetImpl> IsSubclassable<T> for Workshop {}

/// A workshop in which a change has been seen to reach all three kinds of listener.
fn working(class: glib::Type) -> Workshop {
    let workshop: Workshop = glib::Object::with_type(class).downcast().unwrap();
    CALLS.take();
    workshop.imp().name.set_text("a");
    let mut calls = CALLS.take();
    calls.sort();
    calls.dedup();
    assert_eq!(calls, ["callback", "closure", "handler"]);
    workshop
}

/// The class, and whether it unparents by hand.
fn ways_to_dispose() -> Vec<(glib::Type, bool)> {
    let (workshop, annex) = (Workshop::static_type(), Annex::static_type());
    let mut ways = vec![(workshop, false), (workshop, true), (annex, true)];
    // GTK 4.8 refuses `dispose_template()` to any class but a widget's final one, whoever built it.
    ways.extend(cfg!(feature = "newest").then_some((annex, false)));
    ways
}

const ENDING: [&str; 3] = ["last callback sees A", "last handler sees A", "dispose"];

#[bind_core::test]
fn only_destroy_is_delivered_and_before_dispose_and_no_child_is_left() {
    for (class, unparents_by_hand) in ways_to_dispose() {
        let workshop = working(class);
        workshop.imp().unparents_by_hand.set(unparents_by_hand);
        let leaks = Leaks::of_tree(&workshop);
        drop(workshop);
        assert_eq!(CALLS.take(), ENDING, "{class}");
        leaks.assert_finalized();
    }
}

#[bind_core::test]
fn run_dispose_ends_them_too() {
    for (class, unparents_by_hand) in ways_to_dispose() {
        let workshop = working(class);
        workshop.imp().unparents_by_hand.set(unparents_by_hand);
        let name = workshop.imp().name.get();
        #[allow(unsafe_code)]
        // SAFETY: the workshop is only dropped afterwards.
        unsafe {
            workshop.run_dispose()
        };
        name.set_text("later");
        assert_eq!(CALLS.take(), ENDING, "{class}");
    }
}

#[bind_core::test]
fn so_does_the_end_of_the_window() {
    let window = show(&working(Workshop::static_type()));
    CALLS.take();
    window.destroy();
    drop(window);
    wait_until(|| CALLS.with_borrow(|calls| !calls.is_empty()));
    assert_eq!(CALLS.take(), ENDING);
}

#[bind_core::test]
fn and_dispose_template_outside_dispose() {
    let workshop = working(Workshop::static_type());
    let name = workshop.imp().name.get();
    workshop.imp().dispose_template();
    name.set_text("later");
    assert_eq!(CALLS.take(), [""; 0]);
}

#[bind_core::test]
fn a_panic_in_a_callback_is_a_critical_and_gives_zero() {
    let workshop = working(Workshop::static_type());
    let WorkshopImp { name, echo, .. } = workshop.imp();

    name.emit_activate();
    expect_critical("fail panicked: no result");
    name.emit_by_name::<bool>("mnemonic-activate", &[&true]);
    expect_critical("fail_to_answer panicked: no answer");
    name.set_text("forbidden");
    expect_critical("shout panicked");
    assert_eq!(echo.label(), "");

    name.set_text("b");
    assert_eq!(echo.label(), "B");
}
