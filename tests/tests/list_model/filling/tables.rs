use super::*;
use bind_core::{markup, testing::*};
use gtk::prelude::*;

#[bind_all(
    inline = r#"<interface><object class="GtkScrolledWindow" id="scrolled">
  <property name="min-content-height">200</property>
  <property name="min-content-width">400</property>
  <child><object class="GtkColumnView" id="table">
    <child><object class="GtkColumnViewColumn" id="name-column"><property name="title">Name</property></object></child>
    <child><object class="GtkColumnViewColumn" id="price_column"><property name="title">Price</property></object></child>
    <child><object class="GtkColumnViewColumn" id="note_column"><property name="title">Note</property></object></child>
  </object></child>
</object></interface>"#
)]
struct Prices {
    #[bind_rows(table, name_column = NameRow, sort = |fruit| &fruit.name)]
    #[inject]
    stock: List<Fruit>,
    discount: State<f64>,
    heard: Journal,
}

#[handlers]
impl Prices {
    #[column(price_column, numeric, sort = |fruit| fruit.price)]
    fn price(&self, fruit: &Fruit) -> f64 {
        fruit.price - self.discount.get()
    }

    #[column(note_column)]
    fn note(&self, fruit: &Fruit) -> Option<Markup> {
        (fruit.price > 3.0).then(|| markup!("<b>{}</b>", "<dear>"))
    }

    #[on_item_click(table)]
    fn open(&self, fruit: &Fruit) {
        self.heard.add(&fruit.name);
    }
}

/// The attribute in the prelude leaves the standard macro of its name alone.
const _: u32 = column!();

impl Prices {
    fn cells(&self) -> String {
        settle();
        labels(&self.table)[3..].join(" ")
    }

    fn click_title(&self, title: &str) -> String {
        click(&find_label(&self.table, title));
        self.cells()
    }
}

fn prices() -> View<Prices> {
    let prices = Prices::inflate(List::from_iter(basket()));
    show(prices.root());
    prices
}

#[bind_core::test]
fn a_column_follows_its_item_and_the_states_that_it_reads() {
    let prices = prices();
    assert_eq!(prices.cells(), "pear 2 fig 3 plum 2");
    prices.discount.set(0.5);
    prices.stock.set(1, fruit(2, "date", 4.0));
    assert_eq!(prices.cells(), "pear 1.5 date 3.5 <dear> plum 1.5");
}

#[bind_core::test]
fn a_click_on_a_title_sorts_and_earlier_clicks_break_the_ties() {
    let prices = prices();
    assert_eq!(prices.click_title("Name"), "fig 3 pear 2 plum 2");
    assert_eq!(prices.click_title("Name"), "plum 2 pear 2 fig 3");
    assert_eq!(prices.click_title("Price"), "plum 2 pear 2 fig 3");
    assert_eq!(prices.click_title("Price"), "fig 3 plum 2 pear 2");
    click(&find_label(&prices.table, "fig"));
    assert_eq!(prices.heard.take(), ["fig"]);

    prices.stock.insert(0, fruit(4, "sloe", f64::NAN));
    (prices.table).sort_by_column(Some(&prices.price_column), gtk::SortType::Ascending);
    assert_eq!(prices.cells(), "pear 2 plum 2 fig 3 sloe NaN");
    prices.table.sort_by_column(None, gtk::SortType::Ascending);
    assert_eq!(prices.cells(), "sloe NaN pear 2 fig 3 plum 2");
}

#[bind_core::test]
fn a_table_at_its_top_shows_what_is_added_there() {
    let prices = prices();
    prices
        .stock
        .extend((4..300).map(|id| fruit(id, "fig", 1.0)));
    settle();
    prices.stock.insert(0, fruit(0, "date", 1.0));
    settle();
    assert_eq!(prices.scrolled.vadjustment().value(), 0.0);
}

#[bind_core::test]
fn a_sorted_table_is_freed_although_its_list_lives_on() {
    let stock = List::from_iter(basket());
    let prices = Prices::inflate(stock.clone());
    let window = show(prices.root());
    prices.click_title("Price");
    let (view, model) = (
        prices.downgrade(),
        prices.table.model().unwrap().downgrade(),
    );
    window.destroy();
    drop((prices, window));
    wait_until(|| view.upgrade().is_none() && model.upgrade().is_none());
    stock.clear();
}
