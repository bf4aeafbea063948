use std::cell::RefCell;

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use super::{Editor, assert_gone};
use crate::{
    builder,
    journal::{Journal, Witness},
};

#[bind_core::test]
fn unbind_drops_the_struct_and_leaves_the_widgets() {
    let (editor, journal, leaks) = Editor::watched();
    let (window, ping) = (show(editor.root()), editor.ping.clone());
    editor.unbind();
    assert_eq!(journal.take(), ["dropped"]);

    click(&ping);
    journal.expect_nothing();
    window.close();
    drop((window, ping));
    leaks.assert_finalized();
}

#[bind_core::test]
fn other_handles_keep_the_fields_of_an_unbound_view_but_nothing_is_connected() {
    let (editor, journal, leaks) = Editor::watched();
    let controllers = editor.root().observe_controllers();
    let with_shortcuts = controllers.n_items();
    show(editor.root());
    editor.clone().unbind();
    editor.clone().unbind();

    click(&editor.ping);
    type_text(&editor.name, "x");
    press_key(editor.root(), "<Control>p");
    editor.amount.set_value(1.0);
    assert!(editor.root().activate_action("win.ping", None).is_err());
    assert_eq!(controllers.n_items(), with_shortcuts - 2);
    journal.expect_nothing();

    editor.root().close();
    drop((controllers, editor));
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_handler_may_unbind_its_own_view() {
    let (editor, journal, leaks) = Editor::watched();
    let (window, detach) = (show(editor.root()), editor.detach.clone());
    drop(editor);

    click(&detach);
    journal.expect(&["detached", "dropped"]);
    click(&detach);
    journal.expect_nothing();
    window.close();
    drop((window, detach));
    leaks.assert_finalized();
}

#[bind_core::test]
fn an_unbound_window_that_was_never_shown_is_freed() {
    let (editor, journal, leaks) = Editor::watched();
    editor.unbind();
    assert_gone(&journal, &leaks);
}

#[derive(BindView)]
struct Partner {
    #[bind_view]
    _root: gtk::Box,
    other: RefCell<WeakView<Partner>>,
    #[inject]
    _journal: Witness,
}

impl Drop for Partner {
    fn drop(&mut self) {
        if let Some(other) = self.other.take().upgrade() {
            other.unbind();
        }
    }
}

const BOX: &str = r#"<object class="GtkBox" id="_root"/>"#;

#[bind_core::test]
fn a_destructor_may_unbind_another_view_of_the_same_root() {
    let (journal, builder) = (Journal::default(), builder(BOX));
    let [first, second] = [(); 2].map(|()| Partner::bind(&builder, journal.witness()).unwrap());
    first.other.replace(second.downgrade());
    second.other.replace(first.downgrade());
    let leaks = Leaks::of_tree(first.root());

    drop((builder, first, second));
    journal.expect(&["dropped"; 2]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn an_earlier_handler_of_destroy_may_unbind() {
    let (journal, builder) = (Journal::default(), builder(BOX));
    let root: gtk::Box = builder.object("_root").unwrap();
    let weak = std::rc::Rc::new(RefCell::new(WeakView::<Partner>::default()));
    let notified = weak.clone();
    root.connect_destroy(move |_| notified.take().upgrade().unwrap().unbind());
    let view = Partner::bind(&builder, journal.witness()).unwrap();
    weak.replace(view.downgrade());
    let leaks = Leaks::of_tree(&root);

    drop((builder, root, view));
    assert_gone(&journal, &leaks);
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn a_root_can_be_bound_again_and_again() {
    let (journal, builder) = (Journal::default(), builder(BOX));
    let root: gtk::Box = builder.object("_root").unwrap();
    let references = root.ref_count();
    for _ in 0..3 {
        Partner::bind(&builder, journal.witness()).unwrap().unbind();
        assert_eq!(journal.take(), ["dropped"]);
        assert_eq!(root.ref_count(), references);
    }
}
