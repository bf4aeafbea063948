//! A binding is never stale.

use std::{cell::Cell, rc::Rc};

use bind_core::{List, Listing, prelude::*, testing::*};
use gtk::{gio, glib, prelude::*};

/// A model that knows nothing of views.
#[derive(Clone, Default)]
struct Basket {
    count: State<u32>,
}

impl Basket {
    fn describe(&self) -> String {
        format!("{} items", self.count.get())
    }
}

#[bind_all("tests/state/data/form.ui")]
struct Shop {
    #[inject]
    basket: Basket,
    #[init(Computed::new(move || basket.count.get() > 2))]
    is_full: Computed<bool>,
}

#[handlers]
impl Shop {
    #[bind_to(first.label)]
    fn contents(&self) -> String {
        self.basket.describe()
    }

    #[bind_to(button.sensitive)]
    fn can_order(&self) -> bool {
        self.is_full.get() && self.has_agreed()
    }

    fn has_agreed(&self) -> bool {
        self.check.is_active()
    }

    #[bind_to(second.label)]
    fn greeting(view: &View<Self>) -> String {
        format!("Hello {}", view.entry.text())
    }
}

#[bind_core::test]
fn two_views_follow_one_model_through_its_own_methods() {
    let basket = Basket::default();
    let shops = [Shop::inflate(basket.clone()), Shop::inflate(basket.clone())];
    assert_eq!(shops[0].first.label(), "0 items");
    basket.count.set(3);
    assert_eq!(shops.map(|it| it.first.label()), ["3 items"; 2]);
}

#[bind_core::test]
fn the_objects_that_a_method_or_its_helper_names_are_followed() {
    let shop = Shop::inflate(Basket::default());
    show(shop.root());
    shop.basket.count.set(3);
    assert!(!shop.button.is_sensitive());
    click(&shop.check);
    assert!(shop.button.is_sensitive());
    type_text(&shop.entry, "Ada");
    assert_eq!(shop.second.label(), "Hello Ada");
    shop.entry.set_text("");
    assert_eq!(shop.second.label(), "Hello ");
}

struct Holder {
    store: gio::ListStore,
}

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkTextView" id="notes"><property name="hexpand">true</property></object></child>
  <child><object class="GtkScale" id="scale"/></child>
  <child><object class="GtkLabel" id="label"/></child>
</object></interface>"#)]
struct Indirect {
    #[init(Holder { store: gio::ListStore::new::<glib::Object>() })]
    holder: Holder,
}

#[handlers]
impl Indirect {
    #[bind_to(label.label)]
    fn summary(&self) -> String {
        let (letters, items) = (
            self.notes.buffer().char_count(),
            self.holder.store.n_items(),
        );
        format!("{letters} {} {items}", self.scale.value())
    }
}

#[bind_core::test]
fn so_is_what_they_keep_outside_their_properties() {
    let view = Indirect::inflate();
    view.scale.set_range(0.0, 9.0);
    view.scale.set_value(5.0);
    assert_eq!(view.label.label(), "0 5 0");
    view.holder
        .store
        .append(&glib::Object::new::<glib::Object>());
    assert_eq!(view.label.label(), "0 5 1");
    view.notes.set_buffer(Some(&gtk::TextBuffer::new(None)));
    show(view.root());
    type_text(&view.notes, "abc");
    assert_eq!(view.label.label(), "3 5 1");
}

#[bind_all("tests/state/data/form.ui")]
struct Counts {
    numbers: List<u32>,
    #[init(Listing::new(&numbers))]
    shown: Listing<u32>,
    least: State<u32>,
}

#[handlers]
impl Counts {
    #[on_bind]
    fn filter(&self) {
        let least = self.least.clone();
        self.shown.filter_by(move |number| *number >= least.get());
    }

    #[bind_to(first.label)]
    fn summary(&self) -> String {
        let (sum, shown) = (
            self.numbers.iter().map(|it| *it).sum::<u32>(),
            self.shown.len(),
        );
        format!("{sum} {shown} {:?}", self.shown.selected())
    }

    #[bind_to(second.label)]
    fn through_gtk(&self) -> String {
        self.numbers.n_items().to_string()
    }

    #[bind_to(button.sensitive)]
    fn has_selection(&self) -> bool {
        !self.shown.selection().selection().is_empty()
    }
}

#[bind_core::test]
fn lists_and_listings_are_followed() {
    let view = Counts::inflate();
    view.numbers.extend([1, 2, 3]);
    assert_eq!([view.first.label(), view.second.label()], ["6 3 None", "3"]);
    view.numbers.set(0, 0);
    view.least.set(2);
    view.shown.selection().select_item(1, true);
    assert_eq!(view.first.label(), "5 2 Some(3)");
    assert!(view.button.is_sensitive());
}

/// Hides a cell from the build.
#[derive(Clone, Default)]
struct Hidden(Rc<Cell<u32>>);

#[bind_all("tests/state/data/form.ui")]
struct Stale {
    hidden: Hidden,
}

#[handlers]
impl Stale {
    #[bind_to(first.label)]
    fn count(&self) -> String {
        self.hidden.0.get().to_string()
    }
}

#[bind_core::test]
#[should_panic(expected = r#"Stale::count last gave "0", but would now give "1""#)]
fn a_stale_binding_fails_its_test() {
    let view = Stale::inflate();
    view.hidden.0.set(1)
}

#[bind_core::test]
#[should_panic(expected = "a binding is stale")]
async fn also_an_async_one_with_a_result() -> Result<(), glib::Error> {
    let view = Stale::inflate();
    view.hidden.0.set(1);
    Ok(())
}

#[test]
#[should_panic(expected = "a binding is stale")]
fn and_one_in_a_window_that_is_left_open() {
    run(|| {
        let view = Stale::inflate();
        show(view.root());
        view.hidden.0.set(1);
    });
}

#[bind_all("tests/state/data/form.ui")]
struct Nested {
    count: State<u32>,
}

#[handlers]
impl Nested {
    #[on_bind]
    fn start(&self) {
        self.count.set(1);
    }

    #[bind_to(first.label)]
    fn summary(&self) -> String {
        format!("{} {}", self.count.get(), self.check.is_active())
    }
}

#[bind_core::test]
fn an_object_is_followed_at_once_also_right_after_a_nested_handler() {
    let view = Nested::inflate();
    view.check.set_active(true);
    assert_eq!(view.first.label(), "1 true");
}
