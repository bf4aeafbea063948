//! `ask` ends however its dialog goes, and leaves nothing.

use bind_core::{prelude::*, testing::*};
use gtk::{gio, glib, prelude::*};

use crate::journal::Journal;

#[bind_all(inline = r#"<interface><object class="GtkWindow">
  <child><object class="GtkButton" id="accept"/></child>
</object></interface>"#)]
struct InWindow {
    #[answer]
    answer: Answer<u32>,
}

#[handlers]
impl InWindow {
    #[on_click(accept)]
    fn accept(&self) {
        self.answer.give(7);
    }
}

/// A dialog that is being asked, and of which nothing else holds a handle.
struct Asked {
    parent: gtk::Window,
    dialog: gtk::Widget,
    task: glib::JoinHandle<()>,
}

/// What `ask` gives when `end` has been done to the dialog. An aborted call gives nothing.
macro_rules! outcome {
    ($view:ident, $parent:expr, $end:expr) => {{
        let (journal, view, parent) = (Journal::default(), $view::inflate(), show(&$parent));
        let (dialog, mut leaks) = (
            view.root().clone().upcast::<gtk::Widget>(),
            Leaks::default(),
        );
        leaks.watch(&dialog);
        leaks.watch(&view.accept);
        let (heard, over, accept) = (journal.clone(), parent.clone(), view.accept.downgrade());
        let task =
            glib::spawn_future_local(
                async move { heard.add(format!("{:?}", view.ask(&over).await)) },
            );
        wait_until(|| accept.upgrade().unwrap().is_mapped());
        journal.expect_nothing();
        let end: fn(Asked) = $end;
        end(Asked {
            parent,
            dialog,
            task,
        });
        leaks.assert_finalized();
        journal.take().concat()
    }};
}

fn window_of(dialog: &gtk::Widget) -> gtk::Window {
    dialog.root().and_downcast().unwrap()
}

fn accept(asked: Asked) {
    click(&find::<gtk::Button>(&asked.dialog, "accept"));
}

#[bind_core::test]
fn a_window_gives_its_answer_or_none() {
    let parent = gtk::Window::new;
    assert_eq!(outcome!(InWindow, parent(), accept), "Some(7)");
    let refusing = |it: Asked| {
        assert!(window_of(&it.dialog).is_modal());
        assert_eq!(
            window_of(&it.dialog).transient_for().as_ref(),
            Some(&it.parent)
        );
        window_of(&it.dialog).connect_close_request(|_| glib::Propagation::Stop);
        accept(it);
    };
    assert_eq!(outcome!(InWindow, parent(), refusing), "Some(7)");
    let endings: [fn(Asked); 5] = [
        |it| window_of(&it.dialog).close(),
        |it| window_of(&it.dialog).destroy(),
        |it| it.parent.close(),
        |it| it.parent.destroy(),
        |it| {
            it.dialog.set_visible(false);
            settle();
            window_of(&it.dialog).destroy();
        },
    ];
    for end in endings {
        assert_eq!(outcome!(InWindow, parent(), end), "None");
    }
    assert_eq!(outcome!(InWindow, parent(), |it| it.task.abort()), "");
}

#[bind_core::test]
async fn a_window_that_has_gone_is_not_asked_over() {
    let parent = show(&gtk::Window::new());
    parent.destroy();
    assert_eq!(InWindow::inflate().ask(&parent).await, None);
}

#[bind_core::test]
fn quit_ends_the_question() {
    let application = gtk::Application::new(None::<&str>, gio::ApplicationFlags::NON_UNIQUE);
    application.set_default();
    let journal = Journal::default();
    let heard = journal.clone();
    application.connect_activate(move |application| {
        let (heard, window) = (heard.clone(), gtk::ApplicationWindow::new(application));
        window.present();
        glib::spawn_future_local(async move {
            heard.add(format!("{:?}", InWindow::inflate().ask(&window).await))
        });
        let application = application.clone();
        glib::idle_add_local_once(move || application.quit());
    });
    application.run_with_args(&["asking"]);
    assert_eq!(journal.take(), ["None"]);
    assert_eq!(take_logs(), []);
}

#[cfg(feature = "newest")]
mod newest {
    use adw::prelude::*;

    use super::*;

    #[bind_all(inline = r#"<interface><object class="AdwDialog">
      <property name="child"><object class="GtkButton" id="accept"/></property>
    </object></interface>"#)]
    struct InDialog {
        #[answer]
        answer: Answer<u32>,
    }

    #[handlers]
    impl InDialog {
        #[on_click(accept)]
        fn accept(&self) {
            self.answer.give(7);
        }
    }

    fn dialog(asked: &Asked) -> &adw::Dialog {
        asked.dialog.downcast_ref().unwrap()
    }

    #[bind_core::test]
    fn a_dialog_gives_its_answer_or_none() {
        let inside = || {
            adw::Window::builder()
                .default_width(600)
                .default_height(500)
                .build()
                .upcast()
        };
        for parent in [inside, gtk::Window::new] {
            let refusing = |it: Asked| {
                dialog(&it).set_can_close(false);
                accept(it);
            };
            assert_eq!(outcome!(InDialog, parent(), refusing), "Some(7)");
            let endings: [fn(Asked); 5] = [
                |it| _ = dialog(&it).close(),
                |it| dialog(&it).force_close(),
                |it| press_key(&it.dialog, "Escape"),
                |it| it.parent.destroy(),
                |it| window_of(&it.dialog).set_visible(false),
            ];
            for end in endings {
                assert_eq!(outcome!(InDialog, parent(), end), "None");
            }
            assert_eq!(outcome!(InDialog, parent(), |it| it.task.abort()), "");
        }
    }

    #[bind_all(inline = r#"<interface><object class="AdwAlertDialog">
      <property name="extra-child"><object class="GtkLabel" id="accept"/></property>
      <responses><response id="yes">Yes</response></responses>
    </object></interface>"#)]
    struct InAlert {
        #[answer]
        answer: Answer<String>,
    }

    #[handlers]
    impl InAlert {
        #[on("response::yes")]
        fn respond(&self, response: String) {
            self.answer.give(response);
        }
    }

    #[bind_core::test]
    fn an_alert_answers_with_its_response() {
        let parent = adw::Window::builder()
            .default_width(600)
            .default_height(500)
            .build();
        let yes = |it: Asked| click(&find_label(&it.dialog, "Yes"));
        assert_eq!(outcome!(InAlert, parent, yes), r#"Some("yes")"#);
    }
}

#[bind_all(inline = r#"<interface><object class="GtkWindow">
  <property name="destroy-with-parent">true</property>
</object></interface>"#)]
struct Dependent;

/// GTK would use the freed parent when the dialog is freed.
#[bind_core::test]
fn a_dialog_that_is_destroyed_with_its_parent_may_outlive_it() {
    for closes_first in [false, true] {
        let own = Dependent::inflate();
        let plain = gtk::Window::builder().destroy_with_parent(true).build();
        let (of_a_view, bare) = (Dependent::inflate().root().clone(), gtk::Window::new());
        for (dialog, parent) in [(&plain, of_a_view), (own.root(), bare)] {
            parent.present();
            dialog.set_transient_for(Some(&parent));
            dialog.present();
            if closes_first && dialog == own.root() {
                dialog.close();
            }
            let leaks = Leaks::of_tree(&parent);
            { parent }.destroy();
            leaks.assert_finalized();
            assert!(!dialog.is_visible());
            assert_eq!(dialog.transient_for(), None);
        }
    }
}
