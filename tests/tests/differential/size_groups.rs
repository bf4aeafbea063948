//! A size group with a widget and its child is refused where the real parent measures that child.

use std::cell::Cell;

use bind_layout::buildable::{self, ChildType};
use bind_layout::catalogue::{self, Class};
use gtk::{glib, prelude::*, subclass::prelude::*};

use crate::{generate, rules, verdict};

const GROUP: &str = "<object class='GtkSizeGroup'>
  <widgets><widget name='outer'/><widget name='inner'/></widgets>
</object>";

/// These measure such a child only once they show it.
const HIDDEN_AT_FIRST: [&str; 4] = ["AdwDialog", "GtkExpander", "GtkLockButton", "GtkNotebook"];

/// Notes that its widget has been measured.
#[derive(Default)]
pub struct Measured(Cell<bool>);

glib::wrapper! {
    pub struct Spy(ObjectSubclass<Measured>) @extends gtk::LayoutManager;
}

#[glib::object_subclass]
impl ObjectSubclass for Measured {
    const NAME: &str = "DifferentialSpy";
    type Type = Spy;
    type ParentType = gtk::LayoutManager;
}

impl ObjectImpl for Measured {}

impl LayoutManagerImpl for Measured {
    fn measure(&self, _: &gtk::Widget, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        self.0.set(true);
        (0, 0, -1, -1)
    }

    fn allocate(&self, _: &gtk::Widget, _: i32, _: i32, _: i32) {}
}

fn is_measured(objects: &str, is_stray: bool, window: &gtk::Window) -> bool {
    let builder = gtk::Builder::from_string(&format!("<interface>{objects}</interface>"));
    let [outer, inner] = ["outer", "inner"].map(|id| builder.object::<gtk::Widget>(id).unwrap());
    let spy: Spy = glib::Object::new();
    inner.set_layout_manager(Some(spy.clone()));
    // GTK measures no hidden widget, and shows a popover only in a window.
    if let Some(dialog) = outer.downcast_ref::<gtk::Window>() {
        dialog.set_transient_for(Some(window));
    }
    if let Some(popover) = outer.downcast_ref::<gtk::Popover>() {
        popover.set_autohide(false);
        window.set_child(Some(&gtk::MenuButton::builder().popover(popover).build()));
    }
    outer.set_visible(true);
    outer.measure(gtk::Orientation::Horizontal, -1);
    outer.set_visible(false);
    // No parent frees such a child, which is why the checks warn of it.
    if is_stray {
        inner.unparent();
    }
    outer.downcast_ref().map(gtk::Window::destroy);
    spy.imp().0.get()
}

#[bind_core::test]
fn nested_members_are_refused_exactly_where_gtk_would_measure_for_ever() {
    adw::init().unwrap();
    let has_error = |objects: &str| {
        let found = verdict::ours(&format!("<interface>{objects}</interface>"));
        found.iter().any(|it| it.is_error())
    };
    let window = gtk::Window::builder().visible(true).build();
    let mut verdicts = Vec::new();
    let mut judge = |class: &'static Class, given: &str, child_type: &str, is_stray| {
        let child = format!("<child {child_type}><object class='GtkBox' id='inner'/></child>");
        let objects = format!("<object class='{class}' id='outer'>{given}{child}</object>");
        if !has_error(&objects) {
            let is_refused = has_error(&format!("{objects}{GROUP}"));
            let measures = is_measured(&objects, is_stray, &window)
                || HIDDEN_AT_FIRST.iter().any(|it| class.is_a(it));
            verdicts.push((objects, is_refused, measures));
        }
    };
    for class in generate::classes().filter(|it| it.is_widget()) {
        // Each slot in the class that has it first.
        let inherited = Vec::from_iter(class.parent().into_iter().flat_map(buildable::slots));
        let slots = buildable::slots(class).filter(|it| it.accepts == "GtkWidget");
        for slot in slots.filter(|&it| !inherited.iter().any(|&other| std::ptr::eq(it, other))) {
            match slot.child_type {
                ChildType::Chosen => {}
                ChildType::Named(name) => judge(class, "", &format!("type='{name}'"), false),
                ChildType::Plain | ChildType::Ignored => judge(class, "", "", false),
            }
        }
        if buildable::slot(class, None, catalogue::class("GtkBox")).is_none() {
            judge(class, "", "", true);
        }
    }
    for manager in generate::classes().filter(|it| it.is_a("GtkLayoutManager")) {
        let given =
            format!("<property name='layout-manager'><object class='{manager}'/></property>");
        judge(catalogue::class("GtkSeparator").unwrap(), &given, "", true);
    }
    for log in bind_core::testing::take_logs() {
        assert!(rules::beyond_a_layout(&log.message).is_some(), "{log:?}");
    }
    assert!(verdicts.len() > 60 && verdicts.iter().any(|it| !it.1));
    verdicts.retain(|(_, is_refused, measures)| is_refused != measures);
    assert_eq!(verdicts, []);
}
