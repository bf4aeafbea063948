//! Long use leaves nothing behind. `BIND_ENDURANCE=full` runs 10,000 windows and 1,000,000 rows.

use std::{env, iter::from_fn, ptr::null_mut};

use bind_core::{prelude::*, testing::*};
use gtk::{gio, glib, prelude::*};

use crate::{
    journal::Journal,
    lifetime::Editor,
    rows::{Board, scroll_to, selection, show_scrolled},
};

fn size(full: u32, usual: u32) -> u32 {
    match env::var("BIND_ENDURANCE") {
        Ok(size) if size == "full" => full,
        _ => usual,
    }
}

/// How many handlers are connected to `object`, of any signal.
#[allow(unsafe_code, reason = "the bindings cannot count handlers")]
fn handler_count(object: &impl IsA<glib::Object>) -> usize {
    use glib::gobject_ffi as ffi;

    let (object, any) = (object.as_ref().as_ptr(), null_mut());
    // SAFETY: the object is alive, and each handler that is blocked here is unblocked again.
    unsafe {
        let block_next = || {
            let unblocked = ffi::G_SIGNAL_MATCH_UNBLOCKED;
            let id = ffi::g_signal_handler_find(object, unblocked, 0, 0, null_mut(), any, any);
            (id != 0).then(|| {
                ffi::g_signal_handler_block(object, id);
                id
            })
        };
        let ids: Vec<_> = from_fn(block_next).collect();
        for &id in &ids {
            ffi::g_signal_handler_unblock(object, id);
        }
        ids.len()
    }
}

/// Tied in every way to things that outlive it.
#[derive(BindView)]
#[layout(
    inline = r#"<interface><object class="GtkCheckButton" id="dark"/></interface>"#,
    schema = "tests/behaviour/data/behaviour.gschema.xml"
)]
struct Tied {
    #[inject]
    #[bind_setting(dark, dark.active)]
    _settings: gio::Settings,
    #[inject]
    shared: gtk::Adjustment,
    #[inject]
    journal: Journal,
}

#[handlers]
impl Tied {
    #[on(self.shared, value_changed)]
    #[on_action("app.refresh")]
    async fn refresh(&self) {
        self.journal.add("refreshed");
    }

    #[on_bind]
    async fn follow(&self) {
        std::future::pending().await
    }
}

#[bind_core::test]
fn opening_and_closing_windows_leaves_objects_and_handlers_flat() {
    crate::in_application(|application| {
        let settings = crate::binding::settings::open();
        let shared = gtk::Adjustment::new(0.0, 0.0, f64::MAX, 1.0, 1.0, 0.0);
        let counts = || {
            let shared = [
                application.upcast_ref::<glib::Object>(),
                settings.upcast_ref(),
                shared.upcast_ref(),
            ];
            let per_object = shared.map(|it| (handler_count(it), it.ref_count()));
            (
                per_object,
                application.list_actions().len(),
                gtk::Window::toplevels().n_items(),
            )
        };
        let cycle = || {
            let (editor, journal, leaks) = Editor::watched();
            let tied = Tied::inflate(settings.clone(), shared.clone(), journal.clone());
            let content = editor.root().child().and_downcast::<gtk::Box>();
            content.unwrap().append(tied.root());
            let tied_leaks = Leaks::of_tree(tied.root());
            editor.root().present();
            editor.ping.emit_clicked();
            shared.set_value(shared.value() + 1.0);
            editor.root().close();
            drop((editor, tied));

            journal.expect(&["ping", "refreshed", "dropped"]);
            leaks.assert_finalized();
            tied_leaks.assert_finalized();
        };
        cycle();
        let after_one = counts();
        for _ in 0..size(10_000, 300) {
            cycle();
        }
        assert_eq!(counts(), after_one);
    });
}

#[bind_core::test]
fn scrolling_leaves_rows_and_handlers_flat() {
    let count = size(1_000_000, 20_000);
    let board = Board::with_tasks(count);
    let view = gtk::ListView::new(selection(&board.tasks), Some(board.factory()));
    show_scrolled(&view);
    let counts = |position| {
        scroll_to(&view, position);
        settle();
        let rows = board.live_rows();
        let per_row = rows.iter().map(|row| {
            let cell = row.root().parent().map_or(0, |cell| handler_count(&cell));
            cell + handler_count(&row.open) + handler_count(&row.name)
        });
        (per_row.max(), rows.len(), handler_count(&board.tasks))
    };
    // Each visit comes from above, since GTK keeps rows on both sides of the last one.
    let early = counts(1000);

    scroll_to(&view, 0);
    let mut shown = std::collections::HashSet::new();
    for position in (0..count).step_by(150).chain([count - 1]) {
        scroll_to(&view, position);
        settle();
        shown.extend(board.shown.take());
    }
    assert_eq!(shown.len(), count as usize);
    // An item that is out of sight is held by the list and this iterator alone.
    let held = board
        .tasks
        .iter()
        .filter(|task| std::rc::Rc::strong_count(task) > 2);
    assert!(held.count() <= early.1);

    counts(0);
    assert_eq!(counts(1000), early);
    board.row("task 1000").open.emit_clicked();
    assert_eq!(board.journal.take(), ["task 1000"]);
}
