//! What the task's description demands.

use super::{Cells, sheet::Sheet};
use bind_core::prelude::*;
use bind_core::testing::{
    click, double_click, find_label, labels, press_key, show, type_text, wait_until,
};
use gtk::prelude::*;
use std::{cell::Cell, rc::Rc};

/// The label where a column and a row cross on the screen.
fn cell(cells: &Cells, column: &str, row: &str) -> gtk::Label {
    let middle = |heading| {
        find_label(&cells.grid, heading)
            .compute_bounds(&cells.grid)
            .unwrap()
            .center()
    };
    let (x, y) = (middle(column).x().into(), middle(row).y().into());
    cells
        .grid
        .pick(x, y, gtk::PickFlags::DEFAULT)
        .and_downcast()
        .unwrap()
}

#[bind_core::test]
fn a_double_click_edits_a_formula_and_changes_are_passed_on() {
    let cells = Cells::inflate();
    let window = show(cells.root());
    let [a0, b0, b1] =
        [("A", "0"), ("B", "0"), ("B", "1")].map(|(column, row)| cell(&cells, column, row));
    let enter = |cell: &gtk::Label, text| {
        double_click(cell);
        type_text(&window, text);
        [&a0, &b0, &b1].map(gtk::Label::text)
    };
    enter(&b1, "=add(B0,1)\n");
    assert_eq!(enter(&b0, "=mul(A0,2)\n"), ["", "0", "1"]);
    assert_eq!(enter(&a0, "4\n"), ["4", "8", "9"]);
    assert_eq!(
        enter(&b0, "=A0"),
        ["4", "8", "9"],
        "only Enter ends the edit"
    );
    double_click(&b1);
    assert_eq!(cells.formula.text(), "=add(B0,1)");
}

#[bind_core::test]
fn the_sheet_scrolls_to_z99() {
    let cells = Cells::inflate();
    let window = show(cells.root());
    click(&cell(&cells, "A", "0"));
    press_key(&window, "End");
    assert_eq!(cells.address.text(), "Z99");
    type_text(&window, "\nend\n");
    wait_until(|| labels(&cells.grid).contains(&"end".into()));
    click(&find_label(&cells.grid, "end"));
}

#[test]
fn formulas_give_their_values_or_say_what_is_wrong() {
    let sheet = Sheet::new();
    for (address, text) in [
        (('A', 0), "2"),
        (('A', 1), " 3.5"),
        (('B', 0), "note"),
        (('B', 1), "=Z9"),
    ] {
        sheet.text(address).set(text.into());
    }
    for (text, shown) in [
        ("=div(sum(a0:B1, 0.5), sub(A0, -1))", "2"),
        ("=prod(A1:A0)", "7"),
        ("=mod(7, A0)", "1"),
        ("=div(1, B0)", "#NUMBER"),
        ("=add(1)", "#FUNCTION"),
        ("=A0:A1", "#RANGE"),
        ("=A100", "#SYNTAX"),
        ("=add(1, (2)", "#SYNTAX"),
        ("=sum(C0:C9)", "#CYCLE"),
    ] {
        sheet.text(('C', 0)).set(text.into());
        assert_eq!(sheet.shown(('C', 0)), shown, "{text}");
    }
}

#[test]
fn a_cycle_ends_when_any_of_its_cells_is_changed() {
    let sheet = Sheet::new();
    let shown = || [0, 1, 2].map(|row| sheet.shown(('A', row)));
    for (row, text) in [(0, "=A1"), (2, "=A0"), (1, "=A0")] {
        shown();
        sheet.text(('A', row)).set(text.into());
    }
    assert_eq!(shown(), ["#CYCLE"; 3]);
    sheet.text(('A', 0)).set("5".into());
    assert_eq!(shown(), ["5"; 3]);
}

#[test]
fn a_change_reaches_only_the_cells_whose_values_it_changes() {
    let (sheet, runs) = (Sheet::new(), Rc::new(Cell::new(0)));
    sheet.text(('B', 0)).set("=mod(A0, 2)".into());
    sheet.text(('C', 0)).set("=B0".into());
    let (watched, counter) = (sheet.clone(), runs.clone());
    let shown = Computed::new(move || {
        counter.set(counter.get() + 1);
        watched.shown(('C', 0))
    });
    for (address, text, expected) in [
        (('A', 0), "1", 1),
        (('A', 1), "2", 1),
        (('A', 0), "3", 1),
        (('A', 0), "4", 2),
    ] {
        sheet.text(address).set(text.into());
        _ = shown.get();
        assert_eq!(runs.get(), expected);
    }
}
