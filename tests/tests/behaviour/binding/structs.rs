use std::{
    cell::{Cell, RefCell},
    fmt::Display,
    str::FromStr,
};

use bind_core::{Inflate, prelude::*, testing::*};
use gtk::prelude::*;

use super::id_of;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkButton" id="add"/></interface>"#)]
#[on_click(add)]
struct Tally(#[bind_view(add)] gtk::Button, #[inject] u32, Cell<u32>);

impl Tally {
    fn add(&self) {
        self.2.set(self.2.get() + self.1);
    }
}

#[bind_core::test]
fn a_tuple_struct_binds_and_the_derive_wires_its_click() {
    let tally = Tally::inflate(5);
    show(tally.root());
    click(&tally.0);
    assert_eq!(tally.2.get(), 5);
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkEntry" id="entry"/></interface>"#)]
struct Input<T, const WIDTH: i32>
where
    T: FromStr,
{
    #[bind_view]
    entry: gtk::Entry,
    value: RefCell<Option<T>>,
}

#[handlers]
impl<T: FromStr, const WIDTH: i32> Input<T, WIDTH> {
    #[on_bind]
    fn size(&self) {
        self.entry.set_width_chars(WIDTH);
    }

    #[on_text_changed]
    async fn parse(view: &View<Self>, text: &str) {
        view.value.replace(text.parse().ok());
    }
}

#[bind_core::test]
fn a_generic_struct_has_generic_handlers() {
    let (number, flag) = (Input::<u8, 3>::inflate(), Input::<bool, 5>::inflate());
    number.entry.set_text("42");
    flag.entry.set_text("true");
    settle();
    assert_eq!(
        (number.value.take(), number.entry.width_chars()),
        (Some(42), 3)
    );
    assert_eq!(
        (flag.value.take(), flag.entry.width_chars()),
        (Some(true), 5)
    );
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Caption<T: Display> {
    #[inject]
    value: T,
}

#[handlers]
impl<T: Display> Caption<T> {
    #[on_bind]
    fn show(view: &View<Self>) {
        view.root().set_label(&view.value.to_string());
    }
}

#[bind_core::test]
fn code_can_be_generic_over_views() {
    fn add<Page: Inflate<Injected>, Injected>(
        stack: &gtk::Stack,
        injected: Injected,
    ) -> View<Page> {
        let page = Page::inflate_with(injected);
        stack.add_child(page.root());
        page
    }

    let stack = gtk::Stack::new();
    add::<Input<u8, 1>, _>(&stack, ());
    let caption: View<Caption<f32>> = add(&stack, (1.5,));
    assert_eq!(id_of(&stack.first_child().unwrap()), "entry");
    assert_eq!(stack.last_child().unwrap(), *caption.root());
    assert_eq!(caption.root().label(), "1.5");
}

/// Before the struct, and where none of its imports are in scope.
mod elsewhere {
    #[bind_core::handlers]
    impl super::Split {
        #[on_click(button)]
        fn privately(&self) {
            self.clicked.set(true);
        }
    }
}

#[bind_all(inline = r#"<interface><object class="GtkButton" id="button"/></interface>"#)]
struct Split {
    clicked: Cell<bool>,
}

#[bind_core::test]
fn private_handlers_may_be_in_another_module() {
    let split = Split::inflate();
    split.button.emit_clicked();
    assert!(split.clicked.get());
}

#[bind_core::test]
fn a_view_may_be_declared_inside_a_function() {
    #[derive(BindView)]
    #[layout(inline = r#"<interface><object class="GtkButton"/></interface>"#)]
    struct Local(Cell<bool>);

    #[handlers]
    impl Local {
        #[on_click]
        fn clicked(&self) {
            self.0.set(true);
        }
    }

    let local = Local::inflate();
    local.root().emit_clicked();
    assert!(local.0.get());
}

#[bind_all("tests/behaviour/data/editor.ui", root = window)]
struct Everything {
    #[bind_view(name)]
    renamed: gtk::Editable,
}

#[bind_core::test]
fn bind_all_gives_each_id_a_field_of_its_class() {
    let all = Everything::inflate();
    let _: (&gtk::Adjustment, &gtk::SizeGroup, &gtk::Window) =
        (&all.amount, &all.widths, &all.about);
    assert_eq!(&all.window, all.root());
    assert_eq!(all.scale.adjustment(), all.amount);
    assert_eq!(all.more.menu_model().unwrap(), all.menu);
    all.renamed.set_text("bound");
    assert_eq!(all.caption.label(), "bound");
}

#[cfg(feature = "newest")]
mod blueprint {
    use super::*;

    #[bind_all("tests/behaviour/data/greeter.blp")]
    struct Greeter;

    #[handlers]
    impl Greeter {
        #[handler]
        fn greet(&self, name: &str) -> String {
            format!("Hello, {name}")
        }

        #[handler]
        fn clear(&self) {
            self.user_name.set_text("");
        }
    }

    #[bind_core::test]
    fn a_blueprint_layout_binds_like_any_other() {
        let greeter = Greeter::inflate();
        show(greeter.root());
        type_text(&greeter.user_name, "you");
        assert_eq!(greeter.greeting.label(), "Hello, you");
        click(&greeter.clear);
        assert_eq!(greeter.greeting.label(), "Hello, ");
    }
}
