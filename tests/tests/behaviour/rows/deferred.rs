//! Async and debounced calls in a row that may move on to another item meanwhile.

use super::*;

/// Scrolls until GTK has given `row` another item, and returns the name of that.
fn reuse(view: &gtk::ListView, row: &View<TaskRow>) -> String {
    let before = row.name.text();
    scroll_to(view, 1500);
    wait_until(|| row.name.text() != before);
    row.name.text().into()
}

#[bind_core::test]
fn a_call_for_one_item_neither_blocks_nor_cancels_that_for_the_next() {
    let buttons: [fn(&TaskRow) -> &gtk::Button; 3] =
        [|row| &row.sync, |row| &row.download, |row| &row.preview];
    for button in buttons {
        let board = Board::with_tasks(2000);
        let view = board.show();
        let row = board.row("task 1");
        button(&row).emit_clicked();
        let next = reuse(&view, &row);
        button(&row).emit_clicked();
        (board.journal).expect(&["start task 1", &format!("start {next}")]);

        board.gate.open();
        (board.journal).expect(&["end task 1", &format!("end {next}")]);
    }
}

#[bind_core::test]
fn a_debounced_call_is_owed_to_each_item() {
    let board = Board::with_tasks(2000);
    let view = board.show();
    let row = board.row("task 1");
    row.remind.emit_clicked();
    let next = reuse(&view, &row);
    row.remind.emit_clicked();
    row.remind.emit_clicked();
    board.journal.expect(&["task 1", &next]);
    board.journal.expect_nothing();
}

#[bind_core::test]
fn an_edited_item_is_still_the_same_for_a_debounced_call() {
    let board = Board::with_tasks(1);
    board.show();
    let row = board.row("task 0");
    row.remind.emit_clicked();
    board.tasks.update(0, |task| task.name = "second".into());
    row.remind.emit_clicked();
    board.tasks.update(0, |task| task.name = "third".into());
    board.journal.expect(&["third"]);
    board.journal.expect_nothing();
}

#[bind_core::test]
fn a_queued_call_sees_the_edits_of_those_before_it() {
    let board = Board::with_tasks(1);
    board.show();
    let row = board.row("task 0");
    for _ in 0..3 {
        row.star.emit_clicked();
    }
    wait_until(|| row.star.label().unwrap() == "3");
}

#[bind_core::test]
fn a_call_finishes_though_its_item_and_its_list_view_have_gone() {
    let board = Board::with_tasks(1);
    let window = board.show().root().and_downcast::<gtk::Window>().unwrap();
    board.row("task 0").sync.emit_clicked();
    board.tasks.clear();
    { window }.close();

    board.gate.open();
    board.journal.expect(&["start task 0", "end task 0"]);
    wait_until(|| board.live_rows().is_empty());
}
