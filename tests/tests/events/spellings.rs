//! The other ways in which Rust lets a `#[handlers]` block be written.

use crate::heard::Heard;
use bind_core::{prelude::*, testing::wait_until};
use gtk::{Entry, prelude::*};

const PAUSE_MS: u32 = 5;

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkButton" id="first"/></child>
  <child><object class="GtkButton" id="second"/></child>
  <child><object class="GtkEntry" id="entry"/></child>
</object></interface>"#)]
struct Form {
    heard: Heard,
}

#[handlers]
impl Form {
    //! An inner attribute does not hide the handler after it.
    #[on_click(first)]
    fn clicked(&self, button: &impl IsA<gtk::Widget>) {
        self.heard.note(button.as_ref().type_());
    }

    #[cfg_attr(test, inline, on_click(second))]
    #[cfg_attr(not(test), on_click(first, absent))]
    fn conditionally(&self) {
        self.heard.note("conditionally");
    }

    #[allow(clippy::ptr_arg)]
    #[on_text_changed(entry, debounce_ms = PAUSE_MS)]
    fn typed(&self, entry: &Entry, text: &String) {
        self.heard.note(format!("{text} in {}", entry.type_()));
    }

    #[cfg(not(test))]
    #[on_action("form.send", shortcut = "F2")]
    fn send_nowhere(&self) {}

    #[on_action("form.send", shortcut = "F2")]
    fn send(&self) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        Err("offline".into())
    }

    #[cfg(not(test))]
    #[on_error]
    fn ignore(&self, _: &str) {}

    #[on_error]
    fn failed(&self, error: &dyn std::error::Error) {
        self.heard.note(error);
    }
}

#[bind_core::test]
fn an_emitter_may_be_an_impl_trait_and_an_attribute_conditional() {
    let view = Form::inflate();
    view.first.emit_clicked();
    view.second.emit_clicked();
    view.heard.exactly(&["GtkButton", "conditionally"]);
}

#[bind_core::test]
fn a_pause_may_be_a_constant() {
    let view = Form::inflate();
    view.entry.set_text("a");
    view.entry.set_text("ab");
    let mut calls = Vec::new();
    wait_until(|| {
        calls = view.heard.take();
        !calls.is_empty()
    });
    assert_eq!(calls, ["ab in GtkEntry"]);
}

#[bind_core::test]
fn what_is_compiled_out_is_no_rival_and_a_sendable_error_is_an_error() {
    let view = Form::inflate();
    view.root().activate_action("form.send", None).unwrap();
    view.heard.exactly(&["offline"]);
}

macro_rules! button_view {
    ($name:ident, #[$attribute:meta]) => {
        #[derive(BindView)]
        #[layout(inline = r#"<interface><object class="GtkButton"/></interface>"#)]
        pub struct $name(pub Heard);

        #[handlers]
        impl $name {
            #[$attribute]
            fn clicked(&self) {
                self.0.note("clicked");
            }
        }
    };
}

button_view!(Page, #[on_click]);

#[bind_core::test]
fn a_macro_may_pass_the_attribute() {
    let page = Page::inflate();
    page.root().emit_clicked();
    page.0.exactly(&["clicked"]);
}
