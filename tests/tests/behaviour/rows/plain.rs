use super::*;

#[bind_core::test]
fn list_grid_and_column_views_show_rows_and_free_them() {
    let views: [fn(&Board) -> gtk::Widget; 3] = [
        |board| gtk::ListView::new(selection(&board.tasks), Some(board.factory())).upcast(),
        |board| gtk::GridView::new(selection(&board.tasks), Some(board.factory())).upcast(),
        |board| {
            let view = gtk::ColumnView::new(selection(&board.tasks));
            view.append_column(&gtk::ColumnViewColumn::new(None, Some(board.factory())));
            view.upcast()
        },
    ];
    for make_view in views {
        let board = Board::with_tasks(3);
        let window = show_scrolled(&make_view(&board));
        let mut shown = board.shown.take();
        shown.sort();
        assert_eq!(shown, ["task 0", "task 1", "task 2"]);
        click(&board.row("task 1").open);
        click(&board.row("task 2").share);
        assert_eq!(board.journal.take(), ["task 1", "task 2"]);

        board.tasks.update(1, |task| task.stars = 5);
        settle();
        assert_eq!(board.shown.take(), ["task 1"]);
        assert_eq!(board.row("task 1").star.label().unwrap(), "5");

        let leaks = Leaks::of_tree(&window);
        { window }.close();
        leaks.assert_finalized();
        assert_eq!(board.live_rows(), []);
    }
}

#[bind_core::test]
fn a_reused_row_calls_each_handler_once_with_the_item_that_it_shows_now() {
    let board = Board::with_tasks(2000);
    let view = board.show();
    let first_rows: Vec<_> = board.rows.borrow().clone();
    for position in [500, 1000, 1500, 1999] {
        scroll_to(&view, position);
        settle();
        let name = format!("task {position}");
        let row = board.row(&name);
        for button in [&row.open, &row.share, &row.remind] {
            button.emit_clicked();
        }
        board.journal.expect(&[name.as_str(); 3]);
        board.journal.expect_nothing();
    }
    assert!(first_rows.iter().any(|row| row.upgrade().is_some()));
    // `show` set every entry, and none of that counted as a renaming.
    assert!(board.tasks.iter().all(|task| task.name.starts_with("task")));
}

#[bind_core::test]
fn a_handler_may_edit_its_own_item() {
    let board = Board::with_tasks(3);
    board.show();
    let row = board.row("task 1");
    board.shown.take();
    type_text(&row.name, "abc");

    assert_eq!(board.tasks.get(1).unwrap().name, "ABC");
    assert_eq!(board.shown.take(), ["A", "AB", "ABC"]);
    assert_eq!(board.row("ABC"), row);
}

#[bind_core::test]
fn a_handler_may_remove_its_own_item() {
    let board = Board::with_tasks(3);
    board.show();
    for name in ["task 1", "task 0", "task 2"] {
        let remove = board.row(name).remove.clone();
        click(&remove);
        assert_eq!(board.journal.take(), [format!("removed {name}")]);
    }
    assert!(board.tasks.is_empty());
}

#[bind_core::test]
fn a_row_that_has_lost_its_item_calls_no_handler_that_wants_one() {
    let board = Board::with_tasks(1);
    board.show();
    let row = board.row("task 0");
    let item = Rc::downgrade(&board.tasks.remove(0));
    settle();

    row.open.emit_clicked();
    row.sync.emit_clicked();
    board.journal.expect_nothing();
    assert!(item.upgrade().is_none());
}

#[bind_core::test]
fn a_model_of_other_items_is_a_critical() {
    let numbers = List::from_iter([1]);
    let view = gtk::ListView::new(selection(&numbers), Some(Board::default().factory()));
    show_scrolled(&view);
    expect_critical("Task, but its list's model has other items");
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Quotient(#[bind_view(label)] gtk::Label);

impl Row for Quotient {
    type Item = u32;

    fn show(&self, divisor: &u32) {
        self.0.set_label(&(12 / divisor).to_string());
    }
}

#[bind_core::test]
fn a_panic_in_show_is_a_critical_and_the_row_recovers() {
    let divisors = List::from_iter([0_u32]);
    let factory = bind_core::factory(Quotient::inflate);
    let view = gtk::ListView::new(selection(&divisors), Some(factory));
    show_scrolled(&view);
    expect_critical("Quotient panicked: attempt to divide by zero");

    divisors.set(0, 4);
    let label = view.first_child().and_then(|cell| cell.first_child());
    assert_eq!(label.and_downcast::<gtk::Label>().unwrap().label(), "3");
}
