//! A spreadsheet. A change is passed on to the cells that depend on it, and to no others.

mod formula;
mod sheet;
#[cfg(test)]
mod tests;

use bind_core::prelude::*;
use formula::{Address, COLUMNS, ROWS};
use gtk::{glib, prelude::*};
use sheet::Sheet;
use std::{rc::Rc, time::Duration};

/// A place in the grid.
enum Slot {
    Heading(String),
    Cell(Address),
}

fn slots() -> Listing<Slot> {
    let slots = List::from_iter([Slot::Heading(String::new())]);
    slots.extend(COLUMNS.map(|column| Slot::Heading(column.into())));
    for row in ROWS {
        slots.push(Slot::Heading(row.to_string()));
        slots.extend(COLUMNS.map(|column| Slot::Cell((column, row))));
    }
    Listing::new(&slots)
}

#[bind_all("src/bin/seven_guis/cells/slot.ui")]
struct SlotView {
    #[inject]
    sheet: Rc<Sheet>,
}

impl Row for SlotView {
    type Item = Slot;

    fn show(&self, slot: &Slot) {
        let (text, class) = match slot {
            Slot::Heading(text) => (text.clone(), "heading"),
            Slot::Cell(address) => (self.sheet.shown(*address), "numeric"),
        };
        self.label.set_text(&text);
        self.label.set_css_classes(&[class]);
    }
}

#[bind_all("src/bin/seven_guis/cells/cells.ui")]
pub struct Cells {
    #[init(Sheet::new())]
    sheet: Rc<Sheet>,
    #[bind_rows(grid, SlotView, inject(self.sheet))]
    #[init(slots())]
    slots: Listing<Slot>,
}

#[handlers]
impl Cells {
    #[on_item_selected(grid)]
    fn show_formula(&self) {
        let text = self.selected().map(|it| self.sheet.text(it).get());
        self.formula.set_text(&text.unwrap_or_default());
    }

    #[on(grid, activate)]
    async fn edit(&self) {
        // After this signal, a double click goes on to give the focus to its cell.
        glib::timeout_future(Duration::ZERO).await;
        self.formula.grab_focus();
    }

    #[on_editor_action(formula)]
    fn commit(&self, text: String) {
        if let Some(address) = self.selected() {
            self.sheet.text(address).set(text);
        }
        self.grid.grab_focus();
    }

    #[bind_to(formula.sensitive)]
    fn is_on_a_cell(&self) -> bool {
        self.selected().is_some()
    }

    #[bind_to(address.label)]
    fn address(&self) -> Option<String> {
        self.selected()
            .map(|(column, row)| format!("{column}{row}"))
    }

    fn selected(&self) -> Option<Address> {
        match *self.slots.selected()? {
            Slot::Cell(address) => Some(address),
            Slot::Heading(_) => None,
        }
    }
}
