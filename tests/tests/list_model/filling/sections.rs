use super::*;
use bind_core::testing::*;
use gtk::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="title"/></interface>"#)]
struct Header {
    #[inject]
    stock: Listing<Fruit>,
}

impl Row for Header {
    type Item = Fruit;

    fn show(&self, first: &Fruit) {
        let count = self.stock.section_of(first).len();
        self.title
            .set_label(&format!("[{count} at {}]", first.price));
    }
}

#[bind_all(
    inline = r#"<interface><object class="GtkScrolledWindow" id="scrolled">
  <property name="min-content-height">400</property>
  <child><object class="GtkColumnView" id="table">
    <child><object class="GtkColumnViewColumn" id="name_column"><property name="title">Name</property></object></child>
  </object></child>
</object></interface>"#
)]
struct ByPrice {
    #[bind_rows(table, header = Header, inject(self.stock), select = several)]
    stock: Listing<Fruit>,
}

#[handlers]
impl ByPrice {
    #[column(name_column, sort = |fruit| &fruit.name)]
    fn name<'a>(&self, fruit: &'a Fruit) -> &'a str {
        &fruit.name
    }
}

#[bind_core::test]
fn each_section_has_a_header_that_follows_its_items() {
    let (view, step) = (ByPrice::inflate(), State::new(1.0));
    let shown = || {
        settle();
        labels(&view.table)[1..].join(" ")
    };
    let width = step.clone();
    view.stock.list().extend(basket());
    view.stock
        .sections_by(move |it| (it.price / width.get()) as u32);
    show(view.root());
    assert_eq!(shown(), "[2 at 2] pear plum [1 at 3] fig");
    (view.table).sort_by_column(Some(&view.name_column), gtk::SortType::Descending);
    assert_eq!(shown(), "[2 at 2] plum pear [1 at 3] fig");
    view.stock.list().update(0, |it| it.price = 3.0);
    assert_eq!(shown(), "[1 at 2] plum [2 at 3] pear fig");
    view.stock.list().update(1, |it| it.price = 4.0);
    assert_eq!(shown(), "[1 at 2] plum [1 at 3] pear [1 at 4] fig");
    step.set(10.0);
    assert_eq!(shown(), "[3 at 2] plum pear fig");
    view.stock.filter_by(|it| it.price > 2.0);
    assert_eq!(shown(), "[2 at 3] pear fig");
}

#[bind_core::test]
fn the_first_header_stays_in_view_when_a_section_is_added_above() {
    let view = ByPrice::inflate();
    view.stock.sections_by(|it| it.price as u32);
    view.stock
        .list()
        .extend((0..300).map(|id| fruit(id, "fig", 2.0)));
    show(view.root());
    view.stock.list().push(fruit(300, "date", 1.0));
    settle();
    assert_eq!(view.scrolled.vadjustment().value(), 0.0);
}

#[bind_core::test]
fn a_view_starts_at_its_first_header() {
    let view = ByPrice::inflate();
    let figs = |price| (0..300).map(move |id| fruit(id, "fig", price));
    let (list, position) = (view.stock.list(), view.scrolled.vadjustment());
    let scrolled = || {
        settle();
        position.value()
    };
    view.stock.sections_by(|it| it.price as u32);
    list.extend(figs(1.0));
    show(view.root());
    assert_eq!(scrolled(), 0.0, "when it is first shown");

    list.extend(figs(2.0));
    view.stock.filter_by(|it| it.price > 1.0);
    assert_eq!(scrolled(), 0.0, "when other items take the place of all");

    list.clear();
    settle();
    list.extend(figs(2.0));
    assert_eq!(scrolled(), 0.0, "when it has been empty");

    position.set_value(2000.0);
    settle();
    view.stock.sort_by(|a, b| b.id.cmp(&a.id));
    assert_eq!(scrolled(), 0.0, "when it is sorted");
}
