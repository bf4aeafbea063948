use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*};

use super::assert_gone;
use crate::{
    builder,
    journal::{Journal, Witness},
};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkWindow" id="window">
  <property name="title">Notes</property>
  <child><object class="GtkLabel" id="label"/></child>
</object></interface>"#)]
struct Once {
    #[bind_view]
    window: gtk::Window,
    #[inject]
    journal: Journal,
}

impl Drop for Once {
    fn drop(&mut self) {
        assert_eq!(self.window.title().unwrap(), "Notes");
        self.journal.add("dropped");
    }
}

#[derive(BindView)]
struct Frame {
    #[bind_view]
    window: Option<glib::Object>,
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkWindow" id="window">
  <child><object class="GtkLabel" id="label"/></child>
</object></interface>"#)]
struct Often {
    #[bind_view]
    window: gtk::Window,
    #[bind_views(window, label)]
    array: [gtk::Widget; 2],
    #[bind_views(label, window)]
    vector: Vec<gtk::Widget>,
    #[flatten]
    frame: Frame,
    #[inject]
    _journal: Witness,
}

#[bind_core::test]
fn the_root_as_a_field_is_still_there_for_drop() {
    for shown in [true, false] {
        let journal = Journal::default();
        let view = Once::inflate(journal.clone());
        let leaks = Leaks::of_tree(view.root());
        if shown {
            show(&view.window).close();
        }
        drop(view);
        assert_gone(&journal, &leaks);
    }
}

#[bind_core::test]
fn the_root_may_be_in_fields_collections_and_flattened_structs_at_once() {
    for (shown, unbound) in [(true, true), (true, false), (false, true), (false, false)] {
        let journal = Journal::default();
        let view = Often::inflate(journal.witness());
        let leaks = Leaks::of_tree(view.root());
        assert_eq!([&view.array[0], &view.vector[1]], [&view.window; 2]);
        assert_eq!(view.frame.window.as_ref().unwrap(), view.root());
        if shown {
            show(view.root()).close();
        }
        if unbound {
            view.clone().unbind();
        }
        drop(view);
        assert_gone(&journal, &leaks);
    }
}

#[derive(BindView)]
struct Guest {
    #[bind_view]
    window: gtk::Window,
    #[inject]
    _journal: Witness,
}

#[bind_core::test]
fn views_that_share_a_builders_root_all_go_with_it() {
    let journal = Journal::default();
    let builder = builder(r#"<object class="GtkWindow" id="window"/>"#);
    let views = [(); 3].map(|()| Guest::bind(&builder, journal.witness()).unwrap());
    let leaks = Leaks::of_tree(&views[0].window);

    drop(views);
    journal.expect_nothing();
    drop(builder);
    journal.expect(&["dropped"; 3]);
    leaks.assert_finalized();
}

#[derive(BindView)]
struct Patient {
    #[bind_view]
    window: Lazy<gtk::Window>,
    #[inject]
    _journal: Witness,
}

#[bind_core::test]
fn a_builders_root_may_be_a_lazy_field() {
    let journal = Journal::default();
    let window = r#"<object class="GtkWindow" id="window"/>"#;
    let view = Patient::bind(&builder(window), journal.witness()).unwrap();
    let leaks = Leaks::of_tree(&*view.window);
    drop(view);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
#[allow(unsafe_code, reason = "C code may dispose of any widget")]
fn a_root_that_is_disposed_early_ends_the_view_but_not_its_handles() {
    let (editor, journal, leaks) = super::Editor::watched();
    let weak = editor.downgrade();
    editor.root().destroy();
    // SAFETY: nothing is asked of the window afterwards but its title.
    unsafe { editor.root().run_dispose() };

    assert!(weak.upgrade().is_none());
    assert_eq!(editor.root().title(), None);
    editor.ping.emit_clicked();
    journal.expect_nothing();
    drop(editor);
    assert_gone(&journal, &leaks);
    assert_eq!(take_logs(), []);
}
