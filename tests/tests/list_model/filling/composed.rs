//! Lists in flattened structs, lazy parts and rows.

use super::*;
use bind_core::testing::*;

#[derive(BindView)]
struct Table {
    #[bind_rows(table, name_column = NotingRow, again_column = NameRow, inject(self.shown))]
    stock: Listing<Fruit>,
    shown: Journal,
}

#[handlers]
impl Table {
    #[column(id_column)]
    fn id(&self, fruit: &Fruit) -> String {
        format!("#{}", fruit.id)
    }

    #[on_item_click(table)]
    fn remove(&self, fruit: &Fruit) {
        self.stock.list().retain(|it| it != fruit);
    }
}

#[derive(BindView)]
#[layout(
    lazy(page),
    inline = r#"<interface><object class="GtkStack" id="stack">
  <child><object class="GtkLabel"/></child>
  <child><object class="GtkBox" id="page">
    <child><object class="GtkColumnView" id="table">
      <child><object class="GtkColumnViewColumn" id="id_column"/></child>
      <child><object class="GtkColumnViewColumn" id="name_column"/></child>
      <child><object class="GtkColumnViewColumn" id="again_column"/></child>
    </object></child>
  </object></child>
</object></interface>"#
)]
struct Pages {
    #[bind_view]
    page: gtk::Box,
    #[flatten]
    table: Table,
}

#[bind_core::test]
fn a_flattened_struct_fills_a_table_once_its_lazy_page_is_built() {
    let pages = Pages::inflate();
    pages.table.stock.list().extend(basket());
    show(pages.root());
    assert_eq!(pages.table.shown.take(), [""; 0]);
    pages.root().set_visible_child(&pages.page);
    settle();
    click(&find_label(pages.root(), "#2"));
    assert_eq!(labels(pages.root()).join(" "), "#1 pear pear #3 plum plum");
}

struct Crate {
    name: &'static str,
    fruit: Vec<Fruit>,
}

#[bind_all(inline = r#"<interface><object class="GtkFlowBox" id="contents"/></interface>"#)]
struct CrateRow {
    #[inject]
    heard: Journal,
    #[bind_rows(contents, NameRow)]
    fruit: List<Fruit>,
}

impl Row for CrateRow {
    type Item = Crate;

    fn show(&self, shown: &Crate) {
        self.fruit.replace_by_key(shown.fruit.clone(), |it| it.id);
    }
}

#[handlers]
impl CrateRow {
    #[on_item_click(contents)]
    fn take(&self, fruit: &Fruit, from: &Crate) {
        self.heard.add(format!("{} from {}", fruit.name, from.name));
    }
}

#[bind_all(inline = r#"<interface><object class="GtkListView" id="list"/></interface>"#)]
struct Store {
    #[bind_rows(list, CrateRow, inject(self.heard))]
    crates: List<Crate>,
    heard: Journal,
}

#[bind_core::test]
fn a_row_has_rows_of_its_own_and_its_listener_takes_both_items() {
    let (store, [pear, fig, plum]) = (Store::inflate(), basket());
    let crates = [("north", vec![pear]), ("south", vec![fig, plum])];
    (store.crates).extend(crates.map(|(name, fruit)| Crate { name, fruit }));
    show(store.root());
    click(&find_label(store.root(), "plum"));
    assert_eq!(store.heard.take(), ["plum from south"]);
}
