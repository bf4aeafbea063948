//! Values that cross between C and handlers as bare addresses.

use bind_core::{prelude::*, testing::*};
use gtk::{gdk, glib, prelude::*};

use super::assert_gone;
use crate::journal::{Journal, Witness};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkWindow"><child>
  <object class="GtkOverlay" id="overlay">
    <child><object class="GtkSpinButton" id="count">
      <property name="adjustment">
        <object class="GtkAdjustment"><property name="upper">99</property></object>
      </property>
    </object></child>
    <child type="overlay"><object class="GtkLabel" id="badge">
      <binding name="label"><closure type="gchararray" function="badge_text"/></binding>
    </object></child>
  </object>
</child></object></interface>"#)]
struct Counter {
    #[bind_view]
    count: gtk::SpinButton,
    #[bind_view]
    badge: gtk::Label,
    #[inject]
    journal: Witness,
}

#[handlers]
impl Counter {
    #[on(count, input)]
    fn parse(&self) -> Option<Result<f64, ()>> {
        (self.count.text() == "dozen").then_some(Ok(12.0))
    }

    #[on(overlay, get_child_position)]
    fn place(&self) -> Option<gdk::Rectangle> {
        Some(gdk::Rectangle::new(0, 0, 31, 23))
    }

    #[on_touch(badge)]
    async fn touched(&self, event: &gdk::Event) {
        if event.event_type() == gdk::EventType::ButtonPress {
            self.journal.add("pressed");
        }
    }

    #[on(close_request)]
    fn may_close(&self) -> glib::Propagation {
        (self.count.value() > 0.0).into()
    }

    #[handler]
    fn badge_text(&self) -> String {
        "new".into()
    }
}

#[bind_core::test]
fn answers_and_events_cross_safely() {
    let journal = Journal::default();
    let view = Counter::inflate(journal.witness());
    let leaks = Leaks::of_tree(view.root());
    show(view.root());
    assert_eq!(view.badge.label(), "new");
    assert_eq!((view.badge.width(), view.badge.height()), (31, 23));
    click(&view.badge);
    journal.expect(&["pressed"]);

    view.count.set_text("dozen");
    view.count.update();
    assert_eq!(view.count.value(), 12.0);
    view.root().close();
    assert!(view.root().is_visible());

    view.count.set_value(0.0);
    view.root().close();
    drop(view);
    assert_gone(&journal, &leaks);
}
