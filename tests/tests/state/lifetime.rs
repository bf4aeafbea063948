//! A view's bindings end with it. `BIND_ENDURANCE=full` opens and closes 10,000 windows.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    env,
    time::Duration,
};

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::journal::{Journal, Witness};

#[bind_all(inline = r#"<interface><object class="GtkWindow" id="window">
  <child><object class="GtkEntry" id="entry"/></child>
</object></interface>"#)]
struct Follower {
    #[inject]
    #[bind_state(entry.text)]
    name: State<String>,
    #[inject]
    shared: gtk::Adjustment,
    #[inject]
    witness: Witness,
    #[init(Computed::new(move || name.with(String::len)))]
    length: Computed<usize>,
}

#[handlers]
impl Follower {
    #[bind_to(window.title, entry.accessible("label"))]
    fn title(&self) -> String {
        self.witness.add("ran");
        format!(
            "{} {} {}",
            self.length.get(),
            self.shared.upper(),
            self.window.is_modal()
        )
    }

    #[on_change(self.name)]
    fn renamed(&self) {
        self.witness.add("renamed");
    }
}

#[derive(Default)]
struct Model {
    name: State<String>,
    shared: gtk::Adjustment,
    journal: Journal,
}

impl Model {
    fn open(&self) -> View<Follower> {
        Follower::inflate(
            self.name.clone(),
            self.shared.clone(),
            self.journal.witness(),
        )
    }
}

#[bind_core::test]
fn a_view_goes_although_what_it_follows_lives_on() {
    let model = Model::default();
    let view = model.open();
    view.root().present();
    let leaks = Leaks::of_tree(view.root());
    view.root().close();
    drop(view);
    leaks.assert_finalized();
    assert_eq!(model.journal.take().last().unwrap(), "dropped");
    model.name.set("later".into());
    model.shared.set_upper(3.0);
    model.journal.expect_nothing();
}

#[bind_core::test]
fn unbinding_ends_both_ways() {
    let model = Model::default();
    let view = model.open();
    view.clone().unbind();
    model.journal.take();
    model.name.set("state".into());
    assert_eq!(view.entry.text(), "");
    view.entry.set_text("entry");
    assert_eq!(model.name.get(), "state");
    model.journal.expect_nothing();
}

thread_local! {
    /// The bytes that this thread has allocated in Rust, less those that it has freed.
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code, reason = "only an allocator can count exactly")]
// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size().cast_signed());
        // SAFETY: the caller's promise is passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size().cast_signed());
        // SAFETY: the caller's promise is passed on.
        unsafe { System.dealloc(address, layout) }
    }
}

#[bind_core::test]
fn many_views_on_one_state_leave_memory_flat() {
    let is_full = env::var("BIND_ENDURANCE").is_ok_and(|size| size == "full");
    let (model, count) = (Model::default(), if is_full { 10_000 } else { 200 });
    // The state never changes here, so nothing is tidied up on the way to a reader.
    let bytes_after = |count| {
        for _ in 0..count {
            let view = model.open();
            view.root().present();
            let leaks = Leaks::of_tree(view.root());
            view.root().close();
            drop(view);
            leaks.assert_finalized();
            model.journal.take();
        }
        // The timers of the waits above hold a few bytes until they tick.
        run_for(Duration::from_millis(50));
        BYTES.get()
    };
    let before = bytes_after(20);
    let grown = bytes_after(count) - before;
    println!("{count} views added {grown} bytes");
    assert!(grown < 1024, "{count} views left {grown} bytes behind");
}
