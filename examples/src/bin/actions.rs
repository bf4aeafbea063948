//! Actions, which buttons, menus and shortcuts share. A misspelt one in the layout stops the build.

#![forbid(unsafe_code)]

use bind_core::prelude::*;
use gtk::{gio, glib, prelude::*};
use std::cell::Cell;

#[derive(BindView)]
#[layout("ui/actions.ui")]
struct Counter {
    #[bind_view]
    total: gtk::Label,
    #[bind_action("win.reset")]
    reset: gio::SimpleAction,
    count: Cell<i32>,
}

#[handlers]
impl Counter {
    /// Each button of the layout gives its own amount, as its `action-target`.
    #[on_action("win.add")]
    fn add(&self, amount: i32) {
        self.set_count(self.count.get().saturating_add(amount));
    }

    #[on_action("win.reset", shortcut = "<Control>r", enabled = false)]
    fn reset(&self) {
        self.set_count(0);
    }

    /// An action with a `bool` state is a check item in a menu.
    #[on_action("win.large", shortcut = "<Control>l", state = false)]
    fn enlarge(&self, large: bool) {
        self.total
            .set_css_classes(if large { &["title-1"] } else { &[] });
    }

    fn set_count(&self, count: i32) {
        self.count.set(count);
        self.total.set_label(&count.to_string());
        self.reset.set_enabled(count != 0);
    }
}

fn main() -> glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|_| Counter::inflate().root().present());
    app.run()
}

#[cfg(test)]
mod tests {
    use super::Counter;
    use bind_core::testing::{click, find, find_label, press_key, show};
    use gtk::prelude::*;

    #[bind_core::test]
    fn buttons_menus_and_shortcuts_reach_the_handlers() {
        let counter = Counter::inflate();
        let window = show(counter.root());

        click(&find_label(&window, "+10"));
        click(&find_label(&window, "−1"));
        assert_eq!(counter.total.label(), "9");

        press_key(&window, "<Control>r");
        assert_eq!(counter.total.label(), "0");
        assert!(!counter.reset.is_enabled());

        click(&find::<gtk::MenuButton>(&window, "menu_button"));
        click(&find_label(&window, "Large Text"));
        assert!(counter.total.has_css_class("title-1"));
    }
}
