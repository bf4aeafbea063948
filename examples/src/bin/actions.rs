//! Actions, which buttons, menus and shortcuts share. A misspelt one in the layout stops the build.

#![forbid(unsafe_code)]

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

#[bind_all("ui/actions.ui")]
struct Counter {
    count: State<i32>,
}

#[handlers]
impl Counter {
    /// Each button of the layout gives its own amount, as its `action-target`.
    #[on_action("win.add")]
    fn add(&self, amount: i32) {
        self.count.set(self.count.get().saturating_add(amount));
    }

    #[on_action("win.reset", shortcut = "<Control>r")]
    fn reset(&self) {
        self.count.set(0);
    }

    /// An action with a `bool` state is a check item in a menu.
    #[on_action("win.large", shortcut = "<Control>l", state = false)]
    fn enlarge(&self, large: bool) {
        self.total
            .set_css_classes(if large { &["title-1"] } else { &[] });
    }

    #[bind_to(total.label)]
    fn total(&self) -> String {
        self.count.get().to_string()
    }

    #[bind_to("win.reset".enabled)]
    fn can_reset(&self) -> bool {
        self.count.get() != 0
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
        assert!(!counter.root().is_action_enabled("reset"));

        click(&find::<gtk::MenuButton>(&window, "menu_button"));
        click(&find_label(&window, "Large Text"));
        assert!(counter.total.has_css_class("title-1"));
    }
}
