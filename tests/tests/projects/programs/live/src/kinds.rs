//! Each kind of layout.

use std::cell::Cell;

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*, subclass::prelude::*};

use crate::{refuses, reloads};

#[bind_all(resource = "/org/example/live/shelf.ui", lazy(drawer))]
struct Shelf {
    #[bind_rows(rows, Item)]
    items: List<String>,
    #[bind_view]
    tile: View<Tile>,
}

#[bind_all("ui/item.ui")]
struct Item;

impl Row for Item {
    type Item = String;

    fn show(&self, item: &String) {
        self.name.set_label(item);
    }
}

#[bind_all("ui/tile.ui", class)]
struct Tile {
    #[property]
    #[bind_state(caption.label)]
    title: State<String>,
}

mod imp {
    use super::*;

    #[derive(Default, bind_core::CompositeTemplate)]
    #[template(file = "../ui/counter.ui")]
    pub struct Counter {
        #[template_child]
        pub add: TemplateChild<gtk::Button>,
        pub count: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Counter {
        const NAME: &'static str = "Counter";
        type Type = super::Counter;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[bind_core::template_callbacks]
    impl Counter {
        #[template_callback]
        fn add_one(&self) {
            self.count.update(|it| it + 1);
        }
    }

    impl ObjectImpl for Counter {}
    impl WidgetImpl for Counter {}
    impl BoxImpl for Counter {}
}

glib::wrapper! {
    pub struct Counter(ObjectSubclass<imp::Counter>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

pub fn all() {
    let shelf = Shelf::inflate();
    shelf.items.extend(["fig".to_owned(), "plum".to_owned()]);
    let window = show(shelf.root());

    reloads("ui/item.ui", "1 kg", "2 kg");
    shelf.items.push("pear".into());
    settle();
    assert_eq!(
        labels(&shelf.rows),
        ["fig", "2 kg", "plum", "2 kg", "pear", "2 kg"]
    );

    reloads("ui/tile.ui", "small print", "large print");
    reloads("ui/shelf.ui", "Fruit", "Ripe fruit");
    assert_eq!(labels(shelf.tile.root()), ["Ripe fruit", "large print"]);
    refuses(
        "ui/shelf.ui",
        r#""title""#,
        r#""titel""#,
        &["error: Tile has no property `titel`", "has a mistake"],
    );
    let inside_itself = r#"<child><object class="Tile"/></child></template>"#;
    refuses(
        "ui/tile.ui",
        "</template>",
        inside_itself,
        &["a widget of its own class", "has a mistake"],
    );

    assert!(shelf.secret.if_built().is_none());
    reloads("ui/shelf.ui", "hidden", "still hidden");
    let later = Shelf::inflate();
    assert!(later.secret.if_built().is_none());
    assert_eq!(later.secret.label(), "still hidden");
    assert_eq!(shelf.secret.label(), "still hidden");
    reloads("ui/shelf.ui", "still hidden", "found");
    assert_eq!(shelf.secret.label(), "found");
    let out_of_drawer = r#"</object></child><child><object class="GtkBox"><!-- drawer -->"#;
    refuses(
        "ui/shelf.ui",
        "<!-- drawer -->",
        out_of_drawer,
        &["`secret` (ui/shelf.ui:", "out of a lazy part"],
    );
    window.destroy();

    let counter = glib::Object::new::<Counter>();
    show(&counter);
    let button = |handler: &str| {
        let signal = format!(r#"<signal name="clicked" handler="{handler}" swapped="true"/>"#);
        format!(
            r#"<child><object class="GtkButton"><property name="label">More</property>{signal}</object></child></template>"#
        )
    };
    let file = "ui/counter.ui";
    refuses(
        file,
        "</template>",
        &button("add_two"),
        &["built without the callback `add_two` (ui/counter.ui:"],
    );
    refuses(
        file,
        r#"swapped="true""#,
        "",
        &["`add_one` (ui/counter.ui:", "is called in a way"],
    );
    refuses(
        file,
        r#" id="add""#,
        "",
        &["the code names `add`, which is gone"],
    );
    refuses(
        file,
        r#""Counter""#,
        r#""Other""#,
        &["needs a rebuild", "was built for Counter"],
    );
    reloads(file, "</template>", &button("add_one"));
    settle();
    click(&*counter.imp().add);
    click(&find_label(&counter, "More"));
    assert_eq!(counter.imp().count.get(), 2);
    let later = glib::Object::new::<Counter>();
    show(&later);
    assert_eq!(labels(&later), ["Add", "More"]);
}
