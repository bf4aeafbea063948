use super::*;
use bind_core::testing::*;

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkDropDown" id="first"/></child>
  <child><object class="GtkListBox"><child><object class="AdwComboRow" id="second"/></child></object></child>
</object></interface>"#)]
struct Order {
    #[bind_rows(first, NameRow)]
    #[bind_rows(second, NameRow)]
    #[inject]
    stock: Listing<Fruit>,
    heard: Journal,
}

#[handlers]
impl Order {
    #[on_item_selected(first)]
    fn choose(&self, fruit: &Fruit) {
        self.heard.add(&fruit.name);
    }
}

#[bind_core::test]
fn a_drop_down_and_a_combo_row_show_and_set_the_selection_of_their_listing() {
    let order = Order::inflate(Listing::new(&List::from_iter(basket())));
    show(order.root());
    assert_eq!(labels(order.root()), ["pear", "pear"]);
    assert_eq!(names(order.stock.selected()), ["pear"]);
    assert_eq!(order.heard.take(), [""; 0]);

    order.first.set_selected(2);
    settle();
    assert_eq!(labels(order.root()), ["plum", "plum"]);
    order.stock.sort_by(|a, b| b.name.cmp(&a.name));
    settle();
    assert_eq!(labels(order.root()), ["plum", "plum"]);
    assert_eq!(order.heard.take(), ["plum", "plum"]);

    order.stock.remove_selected();
    settle();
    assert_eq!(labels(order.root()), ["pear", "pear"]);
    assert_eq!(names(order.stock.selected()), ["pear"]);
}
