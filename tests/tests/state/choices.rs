//! `#[derive(Choice)]` on each widget that offers a choice.

use std::fmt;

use adw::prelude::*;
use bind_core::{prelude::*, testing::*};

#[derive(Choice, Clone, Copy, Debug, Default, PartialEq)]
enum Size {
    Small,
    #[default]
    Medium,
    ExtraLarge,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Size {}", self.position() + 1)
    }
}

#[derive(Choice, Clone, Copy, Debug, PartialEq)]
enum Order {
    ByName,
    #[choice("date")]
    ByDate,
}

#[bind_all("tests/state/data/choices.ui")]
struct Sizes {
    #[bind_state(listed.selected)]
    listed_size: State<Size>,
    #[bind_state(empty.selected, row.selected)]
    filled: State<Size>,
    #[bind_state(stack.visible_child_name)]
    page: State<Size>,
    #[bind_state(extra_large, small, medium)]
    by_name: State<Size>,
    #[bind_state(left, middle, right)]
    by_position: State<Option<Size>>,
    #[bind_state("view.size".state)]
    of_action: State<Size>,
    #[bind_state("view.order".state)]
    order: State<Order>,
    #[bind_state("view.wide".state)]
    #[init(true)]
    is_wide: State<bool>,
    last_order: State<Option<Order>>,
}

#[handlers]
impl Sizes {
    #[bind_to(views.visible_child_name)]
    fn view(&self) -> Size {
        self.page.get()
    }

    #[on_action("view.order", state = Order::ByDate)]
    fn sort(&self, order: Order) {
        self.last_order.set(Some(order));
    }
}

#[test]
fn variants_have_names_and_positions() {
    assert_eq!(Size::NAMES, ["small", "medium", "extra-large"]);
    assert_eq!(Order::named("date"), Some(Order::ByDate));
    assert_eq!((Size::at(2), Size::at(3)), (Some(Size::ExtraLarge), None));
    assert_eq!(Order::ByName.to_variant().get(), Some(Order::ByName));
}

#[bind_core::test]
fn items_match_by_position() {
    let view = Sizes::inflate();
    assert_eq!(view.listed_size.get(), Size::Medium);
    view.listed_size.set(Size::ExtraLarge);
    assert_eq!(view.listed.selected(), 2);
    view.listed.set_selected(0);
    assert_eq!(view.listed_size.get(), Size::Small);
}

#[bind_core::test]
fn a_drop_down_or_combo_row_without_a_model_is_filled() {
    let view = Sizes::inflate();
    show(view.root());
    assert_eq!(
        (view.filled.get(), view.empty.selected()),
        (Size::Medium, 1)
    );
    click(&view.empty);
    click(&find_label(&view.empty, "Size 3"));
    assert_eq!(
        (view.filled.get(), view.row.selected()),
        (Size::ExtraLarge, 2)
    );
    view.row.set_selected(0);
    assert_eq!(view.filled.get(), Size::Small);
}

#[bind_core::test]
fn pages_match_by_name() {
    let view = Sizes::inflate();
    assert_eq!(view.page.get(), Size::ExtraLarge);
    view.page.set(Size::Medium);
    assert_eq!(view.stack.visible_child_name().unwrap(), "medium");
    view.stack.set_visible_child_name("small");
    assert_eq!(view.views.visible_child_name().unwrap(), "small");
}

#[bind_core::test]
fn grouped_buttons_match_by_name_or_else_by_position() {
    let view = Sizes::inflate();
    show(view.root());
    assert_eq!(
        (view.by_name.get(), view.by_position.get()),
        (Size::Medium, None)
    );
    click(&view.extra_large);
    click(&view.left);
    click(&view.middle);
    assert_eq!(view.by_name.get(), Size::ExtraLarge);
    assert_eq!(view.by_position.get(), Some(Size::Medium));
    view.by_name.set(Size::Small);
    view.by_position.set(None);
    assert!(view.small.is_active() && !view.extra_large.is_active() && !view.middle.is_active());
}

#[bind_core::test]
fn a_state_is_that_of_an_action_which_needs_no_handler() {
    let view = Sizes::inflate();
    show(view.root());
    assert_eq!(view.of_action.get(), Size::Medium);
    click(&view.pick);
    assert_eq!(view.of_action.get(), Size::ExtraLarge);
    view.of_action.set(Size::Small);
    click(&view.pick);
    assert_eq!(view.of_action.get(), Size::ExtraLarge);

    view.root().activate_action("view.wide", None).unwrap();
    assert!(!view.is_wide.get());
}

#[bind_core::test]
fn the_action_may_have_a_handler_too() {
    let view = Sizes::inflate();
    assert_eq!(view.order.get(), Order::ByDate);
    view.order.set(Order::ByName);
    assert_eq!(view.last_order.get(), None);
    let by_date = Order::ByDate.to_variant();
    view.root()
        .activate_action("view.order", Some(&by_date))
        .unwrap();
    assert_eq!(
        (view.order.get(), view.last_order.get()),
        (Order::ByDate, Some(Order::ByDate))
    );
}

#[cfg(feature = "newest")]
#[bind_core::test]
fn a_toggle_group() {
    #[bind_all(inline = r#"<interface><object class="AdwToggleGroup" id="group">
      <child><object class="AdwToggle">
        <property name="name">date</property><property name="label">Date</property>
      </object></child>
      <child><object class="AdwToggle">
        <property name="name">by-name</property><property name="label">Name</property>
      </object></child>
    </object></interface>"#)]
    struct Toggles {
        #[bind_state(group.active_name)]
        #[init(Order::ByName)]
        order: State<Order>,
    }

    let view = Toggles::inflate();
    show(view.root());
    assert_eq!(view.group.active(), 1);
    click(&find_label(view.root(), "Date"));
    assert_eq!(view.order.get(), Order::ByDate);
}
