use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use super::{assert_gone, window_count};
use crate::{
    gate::Gate,
    journal::{Journal, Witness},
};

#[derive(Default)]
struct Bomb;

impl Drop for Bomb {
    fn drop(&mut self) {
        panic!("on purpose");
    }
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkWindow" id="window">
  <child><object class="GtkButton" id="close"/></child>
</object></interface>"#)]
struct Fragile {
    _bomb: Bomb,
    #[bind_view]
    window: gtk::Window,
    #[bind_view]
    close: gtk::Button,
    #[inject]
    _journal: Witness,
}

#[handlers]
impl Fragile {
    #[on_click(close)]
    fn close(&self) {
        self.window.close();
    }
}

#[bind_core::test]
fn a_panicking_drop_is_a_critical_however_the_view_goes() {
    let endings: [fn(View<Fragile>); 4] = [
        drop,
        View::unbind,
        |view| {
            let window = show(view.root());
            drop(view);
            window.close();
        },
        |view| {
            show(view.root());
            let close = view.close.clone();
            drop(view);
            close.emit_clicked();
        },
    ];
    for end in endings {
        let journal = Journal::default();
        let view = Fragile::inflate(journal.witness());
        let leaks = Leaks::of_tree(view.root());
        end(view);
        expect_critical("dropping Fragile panicked: on purpose");
        assert_gone(&journal, &leaks);
    }
}

struct Unmakeable;

impl Default for Unmakeable {
    fn default() -> Self {
        panic!("no default");
    }
}

#[derive(BindView)]
#[layout("tests/behaviour/data/editor.ui", root = window)]
struct Unfinished {
    #[bind_view(window)]
    _window: gtk::Window,
    #[inject]
    _journal: Witness,
    _unmakeable: Unmakeable,
}

#[bind_core::test]
fn a_panicking_default_reaches_the_caller_and_leaves_no_window() {
    let (journal, windows) = (Journal::default(), window_count());
    let inflate = std::panic::AssertUnwindSafe(|| Unfinished::inflate(journal.witness()));
    let panic = std::panic::catch_unwind(inflate).unwrap_err();

    assert_eq!(panic.downcast_ref(), Some(&"no default"));
    assert_eq!(journal.take(), ["dropped"]);
    assert_eq!(window_count(), windows);
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox"/></interface>"#)]
struct Loading {
    #[inject]
    journal: Witness,
}

#[handlers]
impl Loading {
    #[on_bind]
    async fn load(&self) {
        let _bomb = Bomb;
        self.journal.add("loading");
        Gate::default().pass().await;
    }
}

#[bind_core::test]
fn a_panic_while_a_call_is_cancelled_is_a_critical() {
    let journal = Journal::default();
    let view = Loading::inflate(journal.witness());
    let leaks = Leaks::of_tree(view.root());
    journal.expect(&["loading"]);

    drop(view);
    expect_critical("dropping Loading::load panicked: on purpose");
    assert_gone(&journal, &leaks);
}
