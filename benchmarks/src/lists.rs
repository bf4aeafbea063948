//! A long list that is sorted by a column and searched, beside GTK's own models.
//!
//! Both sides use the same closures. Neither has rows, whose cost is the same for both.

use std::cell::Cell;
use std::mem::forget;
use std::rc::Rc;
use std::{env, process};

use bind_core::prelude::*;
use gtk::glib::{self, BoxedAnyObject};
use gtk::{gio, prelude::*};

use crate::memory::resident_bytes;
use crate::report::{self, Target, Unit};
use crate::timing::{cpu_seconds, interleave};

const ITEMS: u32 = 100_000;
const NO_COLUMN: u32 = gtk::INVALID_LIST_POSITION;
const SEARCHES: [&str; 4] = ["a", "ab", "b", ""];

struct Payment {
    payee: String,
    cents: i64,
}

fn payments() -> impl Iterator<Item = Payment> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..ITEMS).map(move |_| Payment {
        payee: (0..12).map(|_| random.lowercase()).collect(),
        cents: random.i64(..1_000_000),
    })
}

fn is_found(payment: &Payment, text: &str) -> bool {
    payment.payee.contains(text)
}

#[bind_all(inline = r#"<interface><object class="GtkColumnView" id="table">
  <child><object class="GtkColumnViewColumn" id="payee_column"/></child>
  <child><object class="GtkColumnViewColumn" id="amount_column"/></child>
</object></interface>"#)]
struct Ours {
    #[bind_rows(table)]
    shown: Listing<Payment>,
}

#[handlers]
impl Ours {
    #[column(payee_column, sort = |payment| &payment.payee)]
    fn payee(&self, payment: &Payment) -> String {
        payment.payee.clone()
    }

    #[column(amount_column, sort = |payment| payment.cents)]
    fn amount(&self, payment: &Payment) -> i64 {
        payment.cents
    }
}

struct Contender {
    table: gtk::ColumnView,
    selection: gtk::SingleSelection,
    search: Box<dyn Fn(&'static str)>,
    replace_first: Box<dyn Fn(Payment)>,
}

fn ours() -> Contender {
    let view = Ours::inflate();
    view.table.set_model(gtk::SelectionModel::NONE);
    let list = view.shown.list().clone();
    list.extend(payments());
    Contender {
        table: view.table.clone(),
        selection: view.shown.selection().clone(),
        search: Box::new(move |text| view.shown.filter_by(move |it| is_found(it, text))),
        replace_first: Box::new(move |new| drop(list.set(0, new))),
    }
}

/// The filter is above the sorter, so that a search sorts nothing again.
fn theirs() -> Contender {
    fn read<R>(object: &glib::Object, read: impl FnOnce(&Payment) -> R) -> R {
        read(&object.downcast_ref::<BoxedAnyObject>().unwrap().borrow())
    }
    fn column(
        compare: impl Fn(&Payment, &Payment) -> std::cmp::Ordering + 'static,
    ) -> gtk::ColumnViewColumn {
        let sorter =
            gtk::CustomSorter::new(move |a, b| read(a, |a| read(b, |b| compare(a, b))).into());
        gtk::ColumnViewColumn::builder().sorter(&sorter).build()
    }
    let table = gtk::ColumnView::default();
    table.append_column(&column(|a, b| a.payee.cmp(&b.payee)));
    table.append_column(&column(|a, b| a.cents.cmp(&b.cents)));
    let text = Rc::new(Cell::new(""));
    let wanted = text.clone();
    let filter = gtk::CustomFilter::new(move |it| read(it, |it| is_found(it, wanted.get())));
    let store = gio::ListStore::from_iter(payments().map(BoxedAnyObject::new));
    let sorted = gtk::SortListModel::new(Some(store.clone()), table.sorter());
    let found = gtk::FilterListModel::new(Some(sorted), Some(filter.clone()));
    let selection = gtk::SingleSelection::builder()
        .autoselect(false)
        .model(&found);
    Contender {
        table,
        selection: selection.build(),
        search: Box::new(move |new| {
            text.set(new);
            filter.changed(gtk::FilterChange::Different);
        }),
        replace_first: Box::new(move |new| store.splice(0, 1, &[BoxedAnyObject::new(new)])),
    }
}

impl Contender {
    /// Until the last step of a sort that is done between frames.
    fn sort_by(&self, column: u32) {
        let column = self.table.columns().item(column).and_downcast();
        (self.table).sort_by_column(column.as_ref(), gtk::SortType::Ascending);
        while glib::MainContext::default().iteration(false) {}
    }

    fn cents_at(&self, position: u32) -> i64 {
        let object = self.selection.item(position).unwrap();
        match object.downcast_ref::<BoxedAnyObject>() {
            Some(boxed) => boxed.borrow::<Payment>().cents,
            None => bind_core::list::value_in::<Payment>(&object).unwrap().cents,
        }
    }
}

/// Set for a process that only weighs one of these.
const WEIGHED: &str = "BIND_WEIGHED";
const LOADS: [(&str, fn()); 5] = [
    ("values", || forget(Vec::from_iter(payments()))),
    ("ours", || forget(in_use(ours()))),
    ("theirs", || forget(in_use(theirs()))),
    ("ours, edited", || forget(edited(in_use(ours())))),
    ("theirs, edited", || forget(edited(in_use(theirs())))),
];

fn in_use(contender: Contender) -> Contender {
    contender.sort_by(0);
    (contender.search)("");
    contender
}

fn edited(contender: Contender) -> Contender {
    (contender.replace_first)(payments().nth(1).unwrap());
    contender
}

/// Prints what `load` adds to the resident memory, and ends the process.
fn weigh(load: fn()) -> ! {
    // The classes and their first objects are no part of a list.
    let _warm = (Ours::inflate(), BoxedAnyObject::new(()));
    let before = resident_bytes();
    load();
    println!("\n{}", resident_bytes() - before);
    process::exit(0)
}

/// In one process, the second contender would be given the memory that the first has freed.
fn weight_in_a_process_of_its_own(name: &str) -> f64 {
    let mut command = process::Command::new(env::current_exe().unwrap());
    let output = command.arg("lists").env(WEIGHED, name).output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    output.lines().last().unwrap().parse().unwrap()
}

pub fn report() {
    if let Some(name) = env::var_os(WEIGHED) {
        weigh(LOADS.iter().find(|it| it.0 == name).unwrap().1);
    }
    let [values, our_bytes, their_bytes, after_an_edit @ ..] =
        LOADS.map(|it| weight_in_a_process_of_its_own(it.0) / f64::from(ITEMS));
    let row = |work, [ours, theirs]: [f64; 2], unit, target| {
        report::row(work, ours, ("GTK's models", theirs), unit, target)
    };
    let each = [our_bytes, their_bytes];
    let beyond_values = each.map(|bytes| bytes - values);
    row(
        "Memory per item of 100,000, with its value",
        each,
        Unit::Bytes,
        Target::AtMost(0.5),
    );
    row(
        "… after an edit",
        after_an_edit,
        Unit::Bytes,
        Target::AtMost(0.5),
    );
    row(
        "… beyond a `Vec` of the values",
        beyond_values,
        Unit::Bytes,
        Target::AtMost(0.5),
    );

    let both = [ours(), theirs()].map(in_use);
    for (work, column) in [("Sort them by a column of numbers", 1), ("… of text", 0)] {
        let seconds = interleave(10, |index| {
            both[index].sort_by(1 - column);
            cpu_seconds(|| both[index].sort_by(column))
        });
        row(work, seconds, Unit::Seconds, Target::Faster(2.0));
    }
    let search = |index: usize| {
        cpu_seconds(|| SEARCHES.into_iter().for_each(&both[index].search)) / SEARCHES.len() as f64
    };
    // GTK's store is much quicker to read in its own order.
    for (work, column) in [("Search them, unsorted", NO_COLUMN), ("… sorted", 0)] {
        both.iter().for_each(|it| it.sort_by(column));
        row(
            work,
            interleave(10, search),
            Unit::Seconds,
            Target::Faster(2.0),
        );
    }

    let [ours, theirs] = both.each_ref().map(|it| {
        (it.search)("ab");
        Vec::from_iter((0..it.selection.n_items()).map(|position| it.cents_at(position)))
    });
    assert!(!ours.is_empty() && ours == theirs, "the contenders differ");
    // Freeing them would leave a riddled heap to the groups that follow.
    forget(both);
}
