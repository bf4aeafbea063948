//! Handlers that cause each other's events.

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;
use std::{cell::Cell, time::Duration};

use crate::heard::Heard;

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkTextView" id="left"><property name="width-request">80</property></object></child>
  <child><object class="GtkEntry" id="middle"/></child>
  <child><object class="GtkEntry" id="right"/></child>
  <child><object class="GtkButton" id="ping"/></child>
  <child><object class="GtkButton" id="pong"/></child>
</object></interface>"#)]
struct Ring {
    heard: Heard,
    rallies: Cell<u32>,
}

#[handlers]
impl Ring {
    #[on_text_changed(left)]
    fn settled(&self, text: &str) {
        self.heard.note(text);
        self.middle.set_text(&format!("{text}1"));
    }

    #[on_text_changed(middle, debounce_ms = 10)]
    fn debounced(&self, text: &str) {
        self.heard.note(text);
        self.right.set_text(&format!("{text}2"));
    }

    #[on_text_changed(right)]
    async fn awaited(&self, text: &str) {
        self.heard.note(text);
        gtk::glib::timeout_future(Duration::from_millis(5)).await;
        self.left.buffer().set_text(&format!("{text}3"));
    }

    #[on_click(ping)]
    async fn ping(&self) {
        self.rallies.update(|it| it + 1);
        self.pong.emit_clicked();
    }

    #[on_click(pong)]
    async fn pong(&self) {
        if self.rallies.get() < 3 {
            self.ping.emit_clicked();
        }
    }
}

#[bind_core::test]
fn a_change_does_not_come_back_to_the_handler_that_began_it() {
    let ring = Ring::inflate();
    show(ring.root());
    for (typed, calls) in [
        ("x", ["x", "x1", "x12"]),
        ("y", ["x123y", "x123y1", "x123y12"]),
    ] {
        type_text(&ring.left, typed);
        let buffer = ring.left.buffer();
        wait_until(|| buffer.property::<String>("text") == format!("{}3", calls[2]));
        run_for(Duration::from_millis(50));
        ring.heard.exactly(&calls);
    }
}

#[bind_core::test]
fn a_command_that_comes_back_is_still_obeyed() {
    let ring = Ring::inflate();
    ring.ping.emit_clicked();
    wait_until(|| ring.rallies.get() == 3);
}
