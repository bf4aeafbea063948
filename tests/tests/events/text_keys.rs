//! Shortcuts whose keys a text widget uses too.

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::heard::Heard;

#[bind_all(inline = r#"<interface><object class="GtkApplicationWindow">
  <child><object class="GtkBox">
    <child><object class="GtkSearchEntry" id="search"/></child>
    <child><object class="GtkTextView" id="notes"><property name="width-request">80</property></object></child>
    <child><object class="GtkEntry" id="fixed"><property name="editable">false</property></object></child>
    <child><object class="GtkButton" id="button"/></child>
  </object></child>
</object></interface>"#)]
struct Player {
    heard: Heard,
}

#[handlers]
impl Player {
    #[on_action("win.pause", shortcut = "space")]
    #[on_action("win.all", shortcut = "<Control>a")]
    #[on_action("win.send", shortcut = "<Control>Return", shortcut = "F5")]
    #[on_action("app.remove", shortcut = "Delete")]
    #[on_action("app.save", shortcut = "<Control>s")]
    fn act(&self, action: &gtk::gio::SimpleAction) {
        self.heard.note(action.name());
    }
}

fn with_player(test: fn(&Player, &gtk::Application)) {
    let app = gtk::Application::default();
    app.connect_activate(|_| {});
    run_application(&app, move |app| {
        let player = Player::inflate();
        show(player.root());
        test(&player, app);
    });
}

fn edit(text: &impl IsA<gtk::Widget>) {
    type_text(text, "old");
    press_key(text, "<Control>a");
    type_text(text, "a b");
    for key in ["Home", "Delete", "<Control>Return", "F5", "<Control>s"] {
        press_key(text, key);
    }
}

#[bind_core::test]
fn a_text_gets_its_own_keys_and_shortcuts_get_the_rest() {
    with_player(|player, _| {
        edit(&player.search);
        assert_eq!(player.search.text(), " b");
        player.heard.exactly(&["send", "send", "save"]);
        edit(&player.notes);
        assert_eq!(player.notes.buffer().property::<String>("text"), " b");
        player.heard.exactly(&["send", "send", "save"]);
    });
}

#[bind_core::test]
fn so_it_does_in_another_window_of_the_application() {
    with_player(|player, app| {
        let entry = gtk::Entry::new();
        show(
            &gtk::ApplicationWindow::builder()
                .application(app)
                .child(&entry)
                .build(),
        );
        edit(&entry);
        assert_eq!(entry.text(), " b");
        player.heard.exactly(&["save"]);
    });
}

#[bind_core::test]
fn shortcuts_come_before_any_other_widget() {
    with_player(|player, _| {
        for widget in [
            player.button.upcast_ref::<gtk::Widget>(),
            player.fixed.upcast_ref(),
        ] {
            press_key(widget, "space");
            press_key(widget, "Delete");
            player.heard.exactly(&["pause", "remove"]);
        }
    });
}

#[bind_all(inline = r#"<interface><object class="GtkTextView" id="notes"/></interface>"#)]
struct Page {
    heard: Heard,
}

#[handlers]
impl Page {
    #[on_action(
        "page.remove",
        shortcut = "Delete",
        shortcut = "F5",
        shortcut = "<Control>Return"
    )]
    fn remove(&self) {
        self.heard.note("remove");
    }
}

#[bind_core::test]
fn a_text_that_is_the_root_gets_its_keys_too() {
    let page = Page::inflate();
    show(page.root());
    edit(&page.notes);
    assert_eq!(page.notes.buffer().property::<String>("text"), " b");
    page.heard.exactly(&["remove"; 2]);
}
