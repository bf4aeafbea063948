//! `app.` actions, which several windows may want.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, press_key, run_application, show},
};
use gtk::{gio, prelude::*};

#[bind_all(inline = r#"<interface>
  <object class="GtkApplicationWindow">
    <child><object class="GtkBox">
      <child><object class="GtkButton" id="about_button">
        <property name="action-name">app.about</property>
      </object></child>
      <child><object class="GtkToggleButton" id="dark_button">
        <property name="action-name">app.dark</property>
      </object></child>
    </object></child>
  </object>
</interface>"#)]
struct Main {
    heard: Heard,
}

#[handlers]
impl Main {
    #[on_action("app.about", shortcut = "F1")]
    fn about(&self) {
        self.heard.note("about");
    }

    #[on_action("app.dark", state = false)]
    fn dark(&self, on: bool) {
        self.heard.note(on);
    }
}

fn application() -> gtk::Application {
    let app = gtk::Application::builder().build();
    app.connect_activate(|_| {});
    app
}

fn opened() -> View<Main> {
    let view = Main::inflate();
    show(view.root());
    view
}

#[bind_core::test]
fn the_application_may_be_made_after_the_view() {
    let view = Main::inflate();
    let app = application();
    run_application(&app, move |app| {
        show(view.root());
        click(&view.about_button);
        press_key(view.root(), "F1");
        app.activate_action("about", None);
        view.heard.exactly(&["about"; 3]);
    });
}

#[bind_core::test]
fn the_window_in_use_gets_the_action_and_the_other_inherits_it() {
    run_application(&application(), |app| {
        let (first, second) = (opened(), opened());
        press_key(second.root(), "F1");
        second.heard.exactly(&["about"]);
        press_key(first.root(), "F1");
        first.heard.exactly(&["about"]);
        first.root().close();
        drop(first);
        app.activate_action("about", None);
        press_key(second.root(), "F1");
        second.heard.exactly(&["about"; 2]);
    });
}

#[bind_core::test]
fn all_windows_share_the_state() {
    run_application(&application(), |_| {
        let first = opened();
        click(&first.dark_button);
        let second = opened();
        assert!(first.dark_button.is_active() && second.dark_button.is_active());
        click(&second.dark_button);
        second.heard.exactly(&["false"]);
        second.unbind();
        assert!(!first.dark_button.is_active());
    });
}

#[bind_core::test]
fn unbinding_leaves_the_application_as_it_was() {
    run_application(&application(), |app| {
        let own = gio::SimpleAction::new("dark", None);
        app.add_action(&own);
        let view = opened();
        assert_eq!(app.accels_for_action("app.about"), ["F1"]);
        view.unbind();
        assert_eq!(app.list_actions(), ["dark"]);
        assert_eq!(app.lookup_action("dark"), Some(own.upcast()));
        assert!(app.accels_for_action("app.about").is_empty());
    });
}

#[bind_all(inline = r#"<interface><object class="GtkButton"/></interface>"#)]
struct Tab {
    heard: Heard,
}

#[handlers]
impl Tab {
    #[on_action("app.save", shortcut = "<Control>s")]
    fn save(&self) {
        self.heard.note("save");
    }
}

#[bind_core::test]
fn a_child_view_in_the_window_in_use_gets_the_action() {
    run_application(&application(), |app| {
        let tabs = [(); 2].map(|()| {
            let (tab, window) = (Tab::inflate(), gtk::ApplicationWindow::new(app));
            window.set_child(Some(tab.root()));
            show(&window);
            tab
        });
        for tab in [&tabs[0], &tabs[1], &tabs[0]] {
            press_key(tab.root(), "<Control>s");
            tab.heard.exactly(&["save"]);
        }
        let _not_shown = Tab::inflate();
        app.activate_action("save", None);
        tabs[0].heard.exactly(&["save"]);
    });
}
