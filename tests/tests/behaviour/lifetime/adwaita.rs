use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use super::assert_gone;
use crate::journal::{Journal, Witness};

#[bind_all(
    inline = r#"<interface><object class="AdwApplicationWindow" id="window">
  <property name="content"><object class="AdwToastOverlay" id="toasts"><child>
    <object class="AdwPreferencesPage" id="page"><child>
      <object class="AdwPreferencesGroup" id="group">
        <child><object class="AdwEntryRow" id="name"/></child>
        <child><object class="AdwActionRow" id="quit"/></child>
      </object>
    </child></object>
  </child></object></property>
</object></interface>"#
)]
struct Preferences {
    #[inject]
    journal: Witness,
}

#[handlers]
impl Preferences {
    #[on_text_changed(name)]
    fn renamed(&self, name: &str) {
        self.journal.add(name);
    }

    #[on_click(quit)]
    #[on_action("win.quit")]
    fn quit(&self) {
        self.window.close();
    }
}

fn preferences() -> (View<Preferences>, Journal, Leaks) {
    let journal = Journal::default();
    let view = Preferences::inflate(journal.witness());
    let leaks = Leaks::of_tree(view.root());
    (view, journal, leaks)
}

#[bind_core::test]
fn a_window_that_was_never_shown_goes_with_its_handle() {
    let (view, journal, leaks) = preferences();
    drop(view);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_window_goes_when_its_own_action_closes_it() {
    let (view, journal, leaks) = preferences();
    let quit = show(view.root()).downcast::<adw::ApplicationWindow>();
    let quit = quit.unwrap().lookup_action("quit").unwrap();
    view.name.set_text("name");
    drop(view);
    journal.expect(&["name"]);

    quit.activate(None);
    assert_gone(&journal, &leaks);
}

#[derive(BindView)]
#[layout(
    inline = r#"<interface>
      <object class="AdwWindow" id="window"/>
      <object class="AdwMessageDialog" id="question"/>
    </interface>"#,
    root = window
)]
struct Asking {
    #[bind_view]
    question: gtk::Window,
    #[inject]
    _journal: Witness,
}

#[bind_core::test]
fn a_message_dialog_that_goes_with_the_struct_lets_go_of_its_parent_in_time() {
    let journal = Journal::default();
    let view = Asking::inflate(journal.witness());
    let leaks = Leaks::of_tree(&view.question);
    let window = show(view.root());
    view.question.set_transient_for(Some(&window));
    drop(view);
    take_logs();

    { window }.close();
    assert_gone(&journal, &leaks);
    assert_eq!(take_logs(), []);
}

#[cfg(feature = "newest")]
mod dialogs {
    use adw::prelude::*;

    use super::*;

    #[bind_all(inline = r#"<interface><object class="AdwDialog" id="dialog">
      <property name="child"><object class="GtkButton" id="done"/></property>
    </object></interface>"#)]
    struct Notice {
        #[inject]
        journal: Witness,
    }

    #[handlers]
    impl Notice {
        #[on_click(done)]
        fn done(&self) {
            self.dialog.close();
        }

        #[on(closed)]
        fn closed(&self) {
            self.journal.add("closed");
        }
    }

    fn notice() -> (View<Notice>, Journal, Leaks) {
        let journal = Journal::default();
        let view = Notice::inflate(journal.witness());
        let mut leaks = Leaks::default();
        leaks.watch(&view.dialog);
        leaks.watch(&view.done);
        (view, journal, leaks)
    }

    #[bind_core::test]
    fn a_dialog_that_was_never_presented_goes_with_its_handle() {
        let (view, journal, leaks) = notice();
        drop(view);
        assert_gone(&journal, &leaks);
    }

    #[bind_core::test]
    fn a_presented_dialog_lives_until_it_is_closed() {
        // Over a plain window, a dialog gets a window of its own.
        for parent in [adw::Window::new().upcast(), gtk::Window::new()] {
            let (view, journal, leaks) = notice();
            view.root().present(Some(&show(&parent)));
            let done = view.done.clone();
            drop(view);
            wait_until(|| done.root().and_then(|root| root.focus()).is_some());
            journal.expect_nothing();

            done.emit_clicked();
            drop(done);
            journal.expect(&["closed", "dropped"]);
            leaks.assert_finalized();
        }
    }
}

#[bind_all(inline = r#"<interface><object class="AdwPreferencesGroup" id="group">
  <child><object class="GtkButton" id="leave"/></child>
  <child><object class="GtkButton" id="leave_later"/></child>
</object></interface>"#)]
struct Group {
    #[inject]
    _journal: Witness,
}

#[handlers]
impl Group {
    #[on_click(leave)]
    fn leave(&self) {
        self.group.unparent();
    }

    #[on_click(leave_later, overlap = restart)]
    async fn leave_later(&self) {
        self.group.unparent();
    }
}

/// The group of libadwaita 1.2 logs a critical when it is disposed for the second time.
#[bind_core::test]
fn a_root_is_disposed_once() {
    for id in [None, Some("leave"), Some("leave_later")] {
        let (journal, parent) = (Journal::default(), gtk::Box::default());
        let view = Group::inflate(journal.witness());
        let leaks = Leaks::of_tree(view.root());
        let button = id.map(|id| find::<gtk::Button>(view.root(), id));
        button.as_ref().inspect(|_| parent.append(view.root()));
        drop(view);
        button.inspect(ButtonExt::emit_clicked);
        assert_gone(&journal, &leaks);
        assert_eq!(take_logs(), []);
    }
}
