//! Bindings in rows, flattened structs, lazy parts and a builder's objects.

use bind_core::{List, prelude::*, testing::*};
use gtk::prelude::*;

use crate::journal::Journal;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel" id="price"/></interface>"#)]
struct PriceRow {
    #[inject]
    currency: State<&'static str>,
}

impl Row for PriceRow {
    type Item = u32;
}

#[handlers]
impl PriceRow {
    #[bind_to(price.label)]
    fn price(&self, price: &u32) -> String {
        format!("{price} {}", self.currency.get())
    }
}

#[bind_core::test]
fn a_rows_binding_follows_its_item_and_what_else_it_reads() {
    let (prices, currency) = (List::from_iter([1_u32, 2]), State::new("EUR"));
    let shared = currency.clone();
    let factory = bind_core::factory(move || PriceRow::inflate(shared.clone()));
    let list = gtk::ListView::new(
        Some(gtk::NoSelection::new(Some(prices.clone()))),
        Some(factory),
    );
    show(&list);
    assert_eq!(labels(&list), ["1 EUR", "2 EUR"]);
    prices.set(0, 5);
    currency.set("CHF");
    assert_eq!(labels(&list), ["5 CHF", "2 CHF"]);
    prices.splice(.., [7, 8]);
    settle();
    assert_eq!(labels(&list), ["7 CHF", "8 CHF"]);
}

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="price"/></interface>"#)]
struct ShowingRow {
    rate: State<u32>,
}

impl Row for ShowingRow {
    type Item = u32;

    fn show(&self, price: &u32) {
        self.price.set_label(&(price * self.rate.get()).to_string());
    }
}

#[bind_core::test]
fn show_follows_what_it_reads() {
    let row = ShowingRow::inflate();
    row.show_item(3);
    row.rate.set(2);
    assert_eq!(row.price.label(), "6");
}

#[derive(BindView)]
struct Naming {
    #[bind_view]
    check: gtk::CheckButton,
    #[bind_state(entry.text)]
    name: State<String>,
}

#[handlers]
impl Naming {
    #[bind_to(first.label)]
    fn greeting(&self) -> String {
        format!("Hello {}", self.name.get())
    }

    #[on_change(self.name)]
    fn agree(&self) {
        self.check.set_active(true);
    }
}

#[derive(BindView)]
#[layout("tests/state/data/form.ui")]
struct Host {
    #[flatten]
    naming: Naming,
}

#[handlers]
impl Host {
    #[bind_to(second.label)]
    fn summary(&self) -> String {
        format!(
            "{} {}",
            self.naming.name.get(),
            self.naming.check.is_active()
        )
    }
}

#[bind_core::test]
fn a_flattened_struct_binds_its_hosts_objects_and_the_host_follows_its_fields() {
    let host = Host::inflate();
    show(host.root());
    type_text(&find::<gtk::Entry>(host.root(), "entry"), "Al");
    assert_eq!(labels(host.root()), ["Check", "Hello Al", "Al true", "Go"]);
    click(&host.naming.check);
    find_label(host.root(), "Al false");
}

#[bind_core::test]
fn a_builders_objects_are_bound_or_the_error_says_why_not() {
    let builder = gtk::Builder::from_string(include_str!("data/form.ui"));
    let view = Naming::bind(&builder).unwrap();
    view.name.set("Al".into());
    assert_eq!(
        builder.object::<gtk::Label>("first").unwrap().label(),
        "Hello Al"
    );

    let other = include_str!("data/form.ui")
        .replace("GtkEntry", "GtkImage")
        .replace("first", "third");
    let error = Naming::bind(&gtk::Builder::from_string(&other))
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("a GtkImage has no property `text`"),
        "{error}"
    );
    assert!(error.contains("no object `first`"), "{error}");
}

#[bind_all("tests/state/data/pages.ui", lazy(options))]
struct Pages {
    #[bind_state(spin.value)]
    count: State<u32>,
    #[bind_state(entry.text)]
    name: State<String>,
    journal: Journal,
}

#[handlers]
impl Pages {
    #[bind_to(title.label)]
    fn heading(&self) -> String {
        self.journal.add("heading");
        format!("{} {}", self.name.get(), self.check.is_active())
    }

    #[bind_to(summary.label, spin.tooltip_text)]
    fn overview(&self) -> String {
        let is_checked = self.check.if_built().map(CheckButtonExt::is_active);
        format!("{} {is_checked:?}", self.count.get())
    }
}

#[bind_core::test]
fn a_binding_does_not_build_a_lazy_part_but_is_ready_when_it_is_built() {
    let view = Pages::inflate();
    show(view.root());
    assert_eq!(view.summary.label(), "4 None");
    view.name.set("Ada".into());
    assert!(view.title.if_built().is_none());
    view.journal.expect_nothing();

    view.stack.set_visible_child_name("options");
    settle();
    assert_eq!(view.title.if_built().unwrap().label(), "Ada false");
    assert_eq!(
        (view.entry.text().as_str(), view.spin.value()),
        ("Ada", 4.0)
    );
    click(&*view.check);
    view.spin.set_value(5.0);
    assert_eq!(view.title.label(), "Ada true");
    assert_eq!(view.summary.label(), "5 Some(true)");
    assert_eq!(view.spin.tooltip_text().unwrap(), "5 Some(true)");
}
