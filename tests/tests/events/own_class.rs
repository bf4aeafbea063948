//! Signals of the application's own class, which are matched at run time.

use crate::heard::Heard;
use bind_core::{prelude::*, testing::expect_critical};
use gtk::{glib, prelude::*};

mod imp {
    use gtk::{
        glib::{self, subclass::Signal},
        prelude::*,
        subclass::prelude::*,
    };
    use std::{
        cell::{Cell, RefCell},
        sync::LazyLock,
    };

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Dial)]
    pub struct Dial {
        #[property(get, set)]
        angle: Cell<i32>,
        #[property(get, set, nullable)]
        range: RefCell<Option<gtk::Adjustment>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Dial {
        const NAME: &'static str = "EventsDial";
        type Type = super::Dial;
        type ParentType = gtk::Widget;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Dial {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                let values = [
                    i32::static_type(),
                    String::static_type(),
                    gtk::Widget::static_type(),
                ];
                [
                    Signal::builder("turned").param_types(values).build(),
                    Signal::builder("may-turn").return_type::<bool>().build(),
                ]
            });
            &*SIGNALS
        }
    }

    impl WidgetImpl for Dial {}
}

// gtk4 has `Accessible`, and asks for it, only with its newer features.
#[cfg(feature = "newest")]
glib::wrapper! {
    pub struct Dial(ObjectSubclass<imp::Dial>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[cfg(not(feature = "newest"))]
glib::wrapper! {
    pub struct Dial(ObjectSubclass<imp::Dial>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkBox">
    <child><object class="EventsDial" id="dial"/></child>
    <child><object class="GtkLabel" id="limit">
      <binding name="width-chars"><closure type="gint" function="upper"><lookup name="range">dial</lookup></closure></binding>
    </object></child>
  </object>
</interface>"#)]
struct Panel {
    #[bind_view]
    dial: Dial,
    #[bind_view]
    limit: gtk::Label,
    heard: Heard,
}

#[handlers]
impl Panel {
    #[on(dial, turned)]
    fn all(&self, dial: &Dial, by: i32, unit: &str, cause: Option<&gtk::Widget>) {
        self.heard
            .note(format!("{} {by} {unit} {}", dial.angle(), cause.is_some()));
    }

    #[on(dial, turned)]
    fn some(&self, unit: String) {
        self.heard.note(unit);
    }

    #[handler]
    fn upper(&self, range: &gtk::Adjustment) -> i32 {
        range.upper() as i32
    }

    #[on(dial, may_turn)]
    fn may_turn(&self) -> bool {
        self.dial.angle() == 0
    }

    #[on(dial, "notify::angle")]
    fn limit(&self, dial: &Dial) {
        self.heard.note(dial.angle());
        dial.set_angle(dial.angle().min(90));
    }
}

#[bind_core::test]
fn parameters_are_matched_by_type() {
    let view = Panel::inflate();
    view.dial
        .emit_by_name::<()>("turned", &[&5, &"degrees", &None::<gtk::Widget>]);
    view.dial
        .emit_by_name::<()>("turned", &[&6, &"turns", view.root()]);
    view.heard
        .exactly(&["0 5 degrees false", "degrees", "0 6 turns true", "turns"]);
}

#[bind_core::test]
fn a_closure_gives_zero_while_its_object_is_null() {
    let view = Panel::inflate();
    assert_eq!(view.limit.width_chars(), 0);
    view.dial
        .set_range(Some(gtk::Adjustment::builder().upper(9.0).build()));
    assert_eq!(view.limit.width_chars(), 9);
}

#[bind_core::test]
fn an_answer_goes_back() {
    let view = Panel::inflate();
    assert!(view.dial.emit_by_name::<bool>("may-turn", &[]));
    view.dial.set_angle(1);
    assert!(!view.dial.emit_by_name::<bool>("may-turn", &[]));
}

#[bind_core::test]
fn a_property_that_notifies_without_changing_is_no_loop() {
    let view = Panel::inflate();
    for angle in [30, 30, 120] {
        view.dial.set_angle(angle);
    }
    view.heard.exactly(&["30", "30", "120"]);
    assert_eq!(view.dial.angle(), 90);
}

#[derive(BindView)]
#[layout("tests/events/dial.ui", types(Dial))]
struct Mistaken {
    heard: Heard,
}

#[handlers]
impl Mistaken {
    #[on(dial, truned)]
    fn misspelt(&self) {
        self.heard.note("misspelt");
    }

    #[on(dial, turned)]
    fn mistyped(&self, by: f64) {
        self.heard.note(by);
    }

    #[on(dial, may_turn)]
    fn misanswered(&self) -> String {
        self.heard.take().concat()
    }

    #[on_checked_changed(dial)]
    fn misplaced(&self) {
        self.heard.note("misplaced");
    }
}

#[bind_core::test]
fn each_mistake_is_a_critical_with_its_place() {
    let _view = Mistaken::inflate();
    for mistake in [
        "misspelt is not connected: EventsDial has no signal `truned`",
        "mistyped is not connected: `turned` gives",
        "misanswered is not connected: `may-turn` wants gboolean returned, not gchararray",
        "misplaced is not connected: it is a EventsDial, not a GtkCheckButton",
    ] {
        expect_critical(&format!("tests/events/dial.ui:4: Mistaken::{mistake}"));
    }
}
