use super::*;
use bind_core::testing::*;
use gtk::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <property name="homogeneous">true</property>
  <child><object class="GtkScrolledWindow" id="scrolled">
    <property name="min-content-height">300</property>
    <property name="min-content-width">200</property>
    <child><object class="GtkListView" id="list"/></child>
  </object></child>
  <child><object class="GtkScrolledWindow">
    <child><object class="GtkGridView" id="grid"/></child>
  </object></child>
</object></interface>"#)]
struct Shop {
    #[bind_rows(list, NotingRow, inject(self.shown), select = several)]
    #[bind_rows(grid, NameRow)]
    stock: Listing<Fruit>,
    shown: Journal,
    heard: Journal,
}

#[handlers]
impl Shop {
    #[on_item_click(list, grid)]
    fn open(&self, position: u32, fruit: &Fruit) {
        self.heard.add(format!("open {position} {}", fruit.name));
    }

    #[on_item_long_click(list, debounce_ms = 60_000)]
    async fn offer(&self, fruit: &Fruit) {
        self.heard.add(format!("offer {}", fruit.name));
    }

    #[on_item_selected(list)]
    fn select(&self, fruit: Option<&Fruit>) {
        (self.heard).add(format!("select {}", fruit.map_or("nothing", |it| &it.name)));
    }
}

fn shop(items: impl IntoIterator<Item = Fruit>) -> (View<Shop>, gtk::Window) {
    let shop = Shop::inflate();
    shop.stock.list().extend(items);
    let window = show(shop.root());
    settle();
    shop.shown.take();
    (shop, window)
}

fn many() -> Vec<Fruit> {
    Vec::from_iter((0..5_000).map(|id| fruit(id, &format!("fruit {id}"), 1.0)))
}

#[bind_core::test]
fn two_views_show_one_listing_and_their_listeners_take_the_item() {
    let (shop, _) = shop(basket());
    shop.stock.sort_by(|a, b| a.name.cmp(&b.name));
    settle();
    assert_eq!(labels(&shop.list), ["fig", "pear", "plum"]);
    assert_eq!(labels(&shop.grid), ["fig", "pear", "plum"]);
    click(&find_label(&shop.list, "pear"));
    click(&find_label(&shop.grid, "plum"));
    let mut heard = shop.heard.take();
    heard.sort();
    assert_eq!(
        heard,
        ["open 1 pear", "open 2 plum", "select pear", "select plum"]
    );
    shop.stock.unselect_all();
    assert_eq!(shop.heard.take(), ["select nothing"]);
}

#[bind_core::test]
fn a_selected_item_that_moves_is_never_reported_as_unselected() {
    let (shop, _) = shop(basket());
    shop.stock.sort_by(|a, b| a.name.cmp(&b.name));
    shop.stock.select_in_list(1);
    shop.heard.take();
    shop.stock.list().update(1, |it| it.name = "quince".into());
    shop.stock.sort_by(|a, b| b.name.cmp(&a.name));
    assert_eq!(shop.heard.take(), ["select quince", "select quince"]);
}

#[bind_core::test]
fn a_call_that_starts_late_gets_the_item_of_its_event() {
    let (shop, window) = shop(basket());
    secondary_click(&find_label(&shop.list, "fig"));
    shop.stock.list().remove(0);
    shop.stock
        .list()
        .update(0, |it| it.name = "ripe fig".into());
    window.close();
    wait_until(|| shop.heard.take().contains(&"offer ripe fig".to_owned()));
}

#[bind_core::test]
fn replace_by_key_touches_one_row_and_keeps_selection_and_scroll_position() {
    let (shop, _) = shop(many());
    shop.stock.sort_by(|a, b| a.id.cmp(&b.id));
    let position = shop.scrolled.vadjustment();
    position.set_value(position.upper() / 2.0);
    shop.stock.select_several().select_range(2_504, 2, true);
    settle();
    let top_of = |name| {
        find_label(&shop.list, name)
            .compute_bounds(&shop.scrolled)
            .unwrap()
            .y()
    };
    let (mut items, top) = (many(), top_of("fruit 2504"));
    shop.shown.take();

    items[2_505].name = "quince".into();
    shop.stock.list().replace_by_key(items.clone(), |it| it.id);
    settle();
    assert_eq!(shop.shown.take(), ["quince"]);

    items.retain(|it| it.id % 10 != 7 || (2_000..3_000).contains(&it.id));
    shop.stock.list().replace_by_key(items, |it| it.id);
    settle();
    assert_eq!(shop.shown.take(), [""; 0]);
    assert_eq!(names(shop.stock.selected_items()), ["fruit 2504", "quince"]);
    assert_eq!(top_of("fruit 2504"), top);

    // Among the rows, and too many to be placed one by one.
    (shop.stock.list()).retain(|it| it.id % 2 == 1 || !(2_520..2_900).contains(&it.id));
    settle();
    assert_eq!(names(shop.stock.selected_items()), ["fruit 2504", "quince"]);
    assert_eq!(top_of("fruit 2504"), top);
    assert!(!shop.shown.take().contains(&"quince".to_owned()));
}

#[bind_core::test]
fn a_view_at_its_top_shows_what_is_added_there_and_a_new_order_starts_there() {
    let (shop, _) = shop(many());
    let position = shop.scrolled.vadjustment();
    shop.stock.list().insert(0, fruit(9_000, "quince", 1.0));
    settle();
    assert_eq!(position.value(), 0.0);

    shop.stock.list().insert(0, fruit(0, "date", 1.0));
    let scrolled = (shop.list).activate_action("list.scroll-to-item", Some(&90_u32.to_variant()));
    scrolled.unwrap();
    settle();
    assert!(
        position.value() > 0.0,
        "the application's own scrolling wins"
    );

    shop.stock.sort_by(|a, b| b.id.cmp(&a.id));
    wait_until(|| shop.stock.get(1).unwrap().id == 4_999);
    settle();
    assert_eq!(position.value(), 0.0);
}

#[bind_all(inline = r#"<interface><object class="GtkButton" id="buy"/></interface>"#)]
struct PriceRow {
    #[inject]
    rate: State<f64>,
    bought: Journal,
}

impl Row for PriceRow {
    type Item = Fruit;

    fn show(&self, fruit: &Fruit) {
        (self.buy).set_label(&(fruit.price * self.rate.get()).to_string());
    }
}

#[handlers]
impl PriceRow {
    #[on_click(buy)]
    fn buy(&self, fruit: &Fruit) {
        self.bought.add(&fruit.name);
    }
}

#[bind_core::test]
fn a_row_outside_a_list_says_that_it_has_no_item_and_works_once_it_has_one() {
    let rate = State::new(1.0);
    let row = PriceRow::inflate(rate.clone());
    row.buy.emit_clicked();
    expect_critical("PriceRow::buy is not called: it takes the item of its row");

    row.show_item(fruit(1, "fig", 3.0));
    row.buy.emit_clicked();
    rate.set(2.0);
    assert_eq!(row.buy.label().unwrap(), "6");

    let list = List::from_iter(basket());
    row.show_object(&list.item(0).unwrap());
    list.set(0, fruit(1, "quince", 4.0));
    row.buy.emit_clicked();
    assert_eq!(row.buy.label().unwrap(), "8");
    assert_eq!(row.bought.take(), ["fig", "quince"]);
}
