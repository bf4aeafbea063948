use std::time::Duration;

use bind_core::testing::*;
use gtk::prelude::*;

use super::{Editor, assert_gone};

const A_WHILE: Duration = Duration::from_millis(200);

#[bind_core::test]
fn a_closed_window_lives_until_its_handle_goes() {
    let (editor, journal, leaks) = Editor::watched();
    show(editor.root()).close();
    editor.ping.emit_clicked();
    journal.expect(&["ping"]);

    drop(editor);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_shown_window_works_without_a_handle_until_it_is_closed() {
    let (editor, journal, leaks) = Editor::watched();
    show(editor.root());
    let weak = editor.downgrade();
    drop(editor);
    run_for(A_WHILE);

    let ping = weak.upgrade().unwrap().ping.clone();
    click(&ping);
    drop(ping);
    journal.expect(&["ping"]);

    weak.upgrade().unwrap().root().close();
    assert_gone(&journal, &leaks);
    assert!(weak.upgrade().is_none());
}

#[bind_core::test]
fn a_hidden_window_stays() {
    let (editor, journal, leaks) = Editor::watched();
    show(editor.root()).set_visible(false);
    let weak = editor.downgrade();
    drop(editor);
    run_for(A_WHILE);
    journal.expect_nothing();

    weak.upgrade().unwrap().root().destroy();
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_window_that_was_never_shown_goes_at_once_with_its_last_handle() {
    let (editor, journal, leaks) = Editor::watched();
    let second = editor.clone();
    drop(editor);
    journal.expect_nothing();

    drop(second);
    assert_eq!(journal.take(), ["dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_window_that_was_never_shown_may_be_destroyed_by_hand() {
    let (editor, journal, leaks) = Editor::watched();
    editor.root().destroy();
    drop(editor);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_handler_that_closes_its_window_runs_on_whole_widgets() {
    let (editor, journal, leaks) = Editor::watched();
    show(editor.root());
    let close = editor.close.clone();
    drop(editor);

    click(&close);
    drop(close);
    journal.expect(&["closed, whole: true", "dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_clone_of_the_root_can_be_presented_after_the_handle_has_gone() {
    let (editor, journal, leaks) = Editor::watched();
    let (window, ping) = (editor.root().clone(), editor.ping.clone());
    drop(editor);
    run_for(A_WHILE);

    show(&window);
    let window = { window }.downgrade();
    run_for(A_WHILE);
    click(&ping);
    drop(ping);
    journal.expect(&["ping"]);

    window.upgrade().unwrap().close();
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_clone_of_the_root_that_is_never_presented_takes_the_view_with_it() {
    let (editor, journal, leaks) = Editor::watched();
    let (window, weak) = (editor.root().clone(), editor.downgrade());
    drop(editor);
    // A handle that comes and goes meanwhile changes nothing.
    let passing = weak.upgrade();
    run_for(A_WHILE);
    drop(passing);
    journal.expect_nothing();

    drop(window);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_window_that_was_given_to_an_application_waits_to_be_presented() {
    crate::in_application(|application| {
        let (editor, journal, leaks) = Editor::watched();
        application.add_window(editor.root());
        drop(editor);
        run_for(A_WHILE);
        journal.expect_nothing();

        show(&application.windows()[0]).close();
        assert_gone(&journal, &leaks);
    });
}

#[bind_core::test]
fn another_window_of_the_layout_is_wired_and_goes_with_the_root() {
    let (editor, journal, leaks) = Editor::watched();
    show(editor.root());
    click(&show(&editor.about).child().unwrap());
    journal.expect(&["ping"]);

    editor.root().close();
    drop(editor);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn another_window_of_the_layout_may_be_closed_first() {
    let (editor, journal, leaks) = Editor::watched();
    show(editor.root());
    show(&editor.about).close();
    editor.root().close();
    drop(editor);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn an_object_that_outlives_its_view_is_silent() {
    let (editor, journal, _) = Editor::watched();
    let (amount, ping) = (editor.amount.clone(), editor.ping.clone());
    drop(editor);
    journal.expect(&["dropped"]);

    amount.set_value(5.0);
    ping.emit_clicked();
    journal.expect_nothing();
}

#[bind_core::test]
fn another_window_of_the_layout_can_be_shown_again() {
    crate::in_application(|application| {
        let (editor, journal, _) = Editor::watched();
        application.add_window(&editor.about);
        for _ in 0..2 {
            click(&show(&editor.about).child().unwrap());
            journal.expect(&["ping"]);
            assert_eq!(application.windows().len(), 1);
            editor.about.close();
            assert!(!editor.about.is_visible());
            assert!(application.windows().is_empty());
        }
    });
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn showing_a_root_that_was_closed_names_the_cure() {
    let (editor, journal, leaks) = Editor::watched();
    show(editor.root()).close();
    editor.root().present();
    expect_critical("hide-on-close");

    editor.root().close();
    assert!(!editor.root().is_visible());
    drop(editor);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_window_that_joined_the_application_leaves_it_while_hidden() {
    crate::in_application(|application| {
        let (joined, own) = (Editor::watched().0, Editor::watched().0);
        application.add_window(own.root());
        for _ in 0..2 {
            for editor in [&joined, &own] {
                show(editor.root());
            }
            assert_eq!(application.windows().len(), 2);
            for editor in [&joined, &own] {
                editor.root().set_visible(false);
            }
            assert_eq!(application.windows(), [own.root().clone()]);
        }
    });
}

#[bind_core::test]
fn an_unshown_window_goes_at_once_with_its_last_clone() {
    let (editor, journal, _) = Editor::watched();
    let window = editor.root().clone();
    drop(editor);
    assert_eq!(journal.take(), [""; 0]);
    drop(window);
    assert_eq!(journal.take(), ["dropped"]);
}

#[bind_core::bind_all(inline = r#"<interface><object class="GtkWindow">
  <child><object class="GtkEditableLabel" id="title"/></child>
</object></interface>"#)]
struct Renaming;

#[bind_core::test]
async fn a_window_may_close_while_its_editable_label_has_the_focus() {
    let view = Renaming::inflate();
    show(view.root());
    assert!(view.title.grab_focus());
    let leaks = Leaks::of_tree(view.root());
    { view }.root().close();
    // GTK has started a timer for the label.
    gtk::glib::timeout_future(std::time::Duration::from_millis(250)).await;
    leaks.assert_finalized();
    assert_eq!(take_logs(), []);
}
