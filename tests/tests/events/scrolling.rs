//! A press that a scrolled window takes for itself. The pointer stands in for a finger.

use bind_core::{List, prelude::*, testing::*};
use gtk::{glib, prelude::*};
use std::time::Duration;

use crate::heard::Heard;

#[bind_all(inline = r#"<interface><object class="GtkLabel">
  <property name="height-request">40</property>
</object></interface>"#)]
struct Line;

impl Row for Line {
    type Item = u32;

    fn show(&self, _: &u32) {}
}

#[bind_all(
    inline = r#"<interface><object class="GtkScrolledWindow" id="scroller">
  <property name="width-request">300</property>
  <property name="height-request">300</property>
  <child><object class="GtkListView" id="lines"/></child>
</object></interface>"#
)]
struct Page {
    heard: Heard,
}

#[handlers]
impl Page {
    #[on_item_long_click(lines)]
    #[on_long_click(lines)]
    fn held(&self) {
        self.heard.note("held");
    }

    #[on_item_click(lines)]
    fn clicked(&self) {
        self.heard.note("clicked");
    }
}

#[bind_core::test]
fn a_scroll_is_no_click_and_leaves_the_next_activation_alone() {
    let page = Page::inflate();
    let selection = gtk::SingleSelection::new(Some(List::from_iter(0..100_u32)));
    page.lines.set_model(Some(&selection));
    page.lines
        .set_factory(Some(&bind_core::factory(Line::inflate)));
    for controller in page
        .scroller
        .observe_controllers()
        .iter::<glib::Object>()
        .flatten()
    {
        if let Some(gesture) = controller.downcast_ref::<gtk::GestureSingle>() {
            gesture.set_touch_only(false);
        }
    }
    let window = show(page.root());
    let long_press = Duration::from_millis(1500);
    window
        .settings()
        .set_gtk_long_press_time(long_press.as_millis().try_into().unwrap());

    let finger = press(&page.lines).move_by(0.0, -40.0).move_by(0.0, -40.0);
    run_for(long_press);
    finger.release();
    assert!(page.scroller.vadjustment().value() > 0.0);
    page.heard.nothing();

    page.lines.emit_by_name::<()>("activate", &[&3_u32]);
    page.heard.exactly(&["clicked"]);
}
