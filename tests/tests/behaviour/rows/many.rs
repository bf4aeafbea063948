//! More rows change than GTK has in view.

use std::iter::successors;

use bind_core::Listing;

use super::*;

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct NumberRow {
    #[inject]
    journal: Journal,
}

impl Row for NumberRow {
    type Item = u32;

    /// Rows from 1000 on are much lower than the first ones, so more of them are in view.
    fn show(&self, number: &u32) {
        self.journal.add(number);
        self.label.set_label(&number.to_string());
        self.label
            .set_height_request(if *number < 1000 { 120 } else { -1 });
    }
}

fn number_rows(journal: &Journal) -> gtk::SignalListItemFactory {
    let journal = journal.clone();
    bind_core::factory(move || NumberRow::inflate(journal.clone()))
}

type MakeView = fn(Option<gtk::SingleSelection>, Option<gtk::SignalListItemFactory>) -> gtk::Widget;

const LIST: MakeView = |model, rows| gtk::ListView::new(model, rows).upcast();
const GRID: MakeView = |model, rows| gtk::GridView::new(model, rows).upcast();
const COLUMNS: MakeView = |model, rows| {
    let view = gtk::ColumnView::new(model);
    view.append_column(&gtk::ColumnViewColumn::new(None, rows));
    view.upcast()
};

/// The widget is the one that has the rows, which in a column view is below the header.
fn show_numbers(make: MakeView, rows: gtk::SignalListItemFactory) -> (Listing<u32>, gtk::Widget) {
    let listing = Listing::new(&List::from_iter(0..3000));
    let view = make(Some(listing.selection().clone()), Some(rows));
    let scrolled = gtk::ScrolledWindow::builder().child(&view);
    show(&scrolled.min_content_height(900).build());
    let inner = view.last_child().filter(|_| view.is::<gtk::ColumnView>());
    (listing, inner.unwrap_or(view))
}

fn cells(view: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> {
    successors(view.first_child(), WidgetExt::next_sibling)
}

fn number_in(cell: &gtk::Widget) -> Option<u32> {
    let innermost = successors(cell.first_child(), WidgetExt::first_child).last();
    innermost.and_downcast::<gtk::Label>()?.label().parse().ok()
}

/// What is in view in the very next frame, which no idle callback gets ahead of.
fn next_frame(view: &gtk::Widget) -> Vec<Option<u32>> {
    let drawn = Rc::new(RefCell::new(None));
    let clock = view.frame_clock().unwrap();
    let handler = clock.connect_after_paint({
        let (view, drawn) = (view.clone(), drawn.clone());
        move |_| {
            let is_in_view = |cell: &gtk::Widget| {
                let bounds = cell.compute_bounds(&view).filter(|_| cell.is_mapped());
                bounds.is_some_and(|it| it.y() + it.height() > 0.0 && it.y() < view.height() as f32)
            };
            let numbers = cells(&view).filter(is_in_view).map(|it| number_in(&it));
            drawn.borrow_mut().get_or_insert(numbers.collect());
        }
    });
    let busy = gtk::glib::idle_add_local_full(gtk::glib::Priority::from(150), || true.into());
    wait_until(|| drawn.borrow().is_some());
    busy.remove();
    clock.disconnect(handler);
    drawn.take().unwrap()
}

#[bind_core::test]
fn rows_out_of_view_are_shown_later_and_once_each() {
    let journal = Journal::default();
    let (listing, view) = show_numbers(LIST, number_rows(&journal));
    journal.take();
    listing.filter_by(|number| *number >= 500);
    let drawn = next_frame(&view);
    assert!(
        drawn.len() > 5 && drawn.iter().all(Option::is_some),
        "{drawn:?}"
    );
    let mut shown = journal.take();
    assert!(shown.len() < 50, "{shown:?}");

    wait_until(|| cells(&view).all(|cell| number_in(&cell).is_some()));
    shown.extend(journal.take());
    shown.sort();
    let in_cells = cells(&view).map(|cell| number_in(&cell).unwrap().to_string());
    assert_eq!(shown, Vec::from_iter(in_cells));
}

#[bind_core::test]
fn no_frame_has_a_blank_or_stale_row_in_view() {
    for make_view in [LIST, GRID, COLUMNS] {
        jump_and_search_in(make_view);
    }
}

fn jump_and_search_in(make_view: MakeView) {
    let (listing, view) = show_numbers(make_view, number_rows(&Journal::default()));
    let expect_run_with = |number: u32| {
        let drawn = next_frame(&view);
        let run = (drawn[0].unwrap()..).map(Some).take(drawn.len());
        assert_eq!(drawn, Vec::from_iter(run));
        assert!(drawn.contains(&Some(number)), "{drawn:?}");
    };
    // With no pause, each change finds rows still waiting from the one before.
    for pause in [settle, || {}] {
        for position in [600, 2000, 2999, 300, 0] {
            scroll_to(&view, position);
            expect_run_with(position);
            pause();
        }
        for least in [1500, 2990, 400, 0] {
            listing.filter_by(move |number| *number >= least);
            scroll_to(&view, 0);
            expect_run_with(least);
            pause();
        }
    }
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn a_row_that_waits_is_not_taken_for_its_last_item() {
    let board = Board::with_tasks(2000);
    let view = board.show();
    scroll_to(&view, 1500);
    let rows = board.live_rows();
    let is_stale = |row: &&View<TaskRow>| row.name.text() == "task 100";
    rows.iter().find(is_stale).unwrap().open.emit_clicked();
    board.journal.expect_nothing();
}

#[bind_core::test]
fn rows_that_wait_and_rows_that_are_done_with_go_with_their_list() {
    let board = Board::with_tasks(2000);
    let window = board.show().root().and_downcast::<gtk::Window>().unwrap();
    let tasks = board.tasks.iter().map(|task| Task::clone(&task));
    board.tasks.splice(.., tasks);
    let leaks = Leaks::of_tree(&window);
    board.shown.take();

    { window }.destroy();
    assert_eq!(board.live_rows(), []);
    leaks.assert_finalized();
    board.shown.expect_nothing();
}

#[bind_core::test]
fn handlers_that_the_application_adds_to_the_factory_always_find_the_row() {
    for signal in ["setup", "bind"] {
        let (factory, found) = (number_rows(&Journal::default()), Journal::default());
        let noted = found.clone();
        factory.connect_local(signal, false, move |values| {
            let child = values[1].get::<gtk::ListItem>().unwrap().child();
            noted.add(child.is_some_and(|child| child.is::<gtk::Label>()));
            None
        });
        let (listing, _) = show_numbers(LIST, factory);
        found.take();
        listing.filter_by(|number| *number >= 500);
        let found = found.take();
        assert!(found.len() > 100 && found.iter().all(|it| it == "true"));
    }
}
