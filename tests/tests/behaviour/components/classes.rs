//! A `class` view wherever a widget class can stand.

use std::rc::Rc;

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*, subclass::prelude::*};

use super::{Span, Tile, Tone};
use crate::journal::Journal;

#[bind_core::test]
fn its_fields_are_properties_for_code_and_for_its_own_layout() {
    let tile = Tile::inflate();
    let root: &gtk::Box = tile.root();
    assert_eq!((root.type_(), root.spacing()), (Tile::static_type(), 3));
    assert_eq!(root.property::<String>("title"), "Untitled");
    assert_eq!(tile.pick.label().unwrap(), "Untitled");
    assert_eq!(
        (tile.tone.get(), tile.count.label().as_str()),
        (Tone::Loud, "7")
    );

    let journal = Journal::default();
    let seen = journal.clone();
    root.connect_notify_local(None, move |_, property| seen.add(property.name()));
    root.set_property("title", "Income");
    root.set_property("title", "Income");
    tile.total_count.set(8);
    assert_eq!(journal.take(), ["title", "total-count"]);
    assert_eq!(
        [
            tile.caption.label(),
            tile.pick.label().unwrap(),
            tile.count.label()
        ],
        ["Income", "Income", "8"]
    );

    root.set_property("title", None::<&str>);
    assert_eq!(tile.title.get(), "");
    assert_eq!(View::<Tile>::of(root), Some(tile.clone()));
    assert_eq!(View::<Tile>::of(&tile.pick), None);
}

#[bind_all(inline = r#"<interface>
  <object class="GtkAdjustment" id="amount"/>
  <object class="GtkBox">
    <child><object class="BehaviourTile" id="income">
      <property name="title">Income</property>
      <property name="buddy">amount</property>
      <property name="spacing">9</property>
    </object></child>
    <child><object class="BehaviourTile" id="costs">
      <property name="title" bind-source="name" bind-property="text" bind-flags="sync-create"/>
      <signal name="picked" handler="named"/>
    </object></child>
    <child><object class="GtkEntry" id="name"><property name="text">Costs</property></object></child>
  </object>
</interface>"#)]
struct Board {
    #[bind_view]
    income: View<Tile>,
    journal: Journal,
}

#[handlers]
impl Board {
    #[on(income, picked)]
    fn picked(&self, title: String) {
        self.journal.add(title);
    }

    #[on(income, costs, marked)]
    fn marked(&self, tile: &View<Tile>, span: &Span) {
        self.journal
            .add(format!("{} {:?}", tile.title.get(), span.0));
    }

    #[handler]
    fn named(&self, title: &str) {
        self.journal.add(format!("named {title}"));
    }

    #[on(income, "notify::total-count")]
    fn counted(&self) {
        self.journal.add("counted");
    }
}

#[bind_core::test]
fn it_takes_values_and_sends_events_in_a_views_layout() {
    let board = Board::inflate();
    show(board.root());
    assert_eq!(
        (
            board.income.caption.label().as_str(),
            board.income.root().spacing()
        ),
        ("Income", 9)
    );
    assert_eq!(board.income.buddy.get().as_ref(), Some(&board.amount));
    click(&board.income.pick);
    click(&board.costs.pick);
    board.income.total_count.set(1);
    board.journal.expect(&[
        "Income",
        "Income 0..7",
        "named Costs",
        "Costs 0..7",
        "counted",
    ]);
}

#[bind_all(
    types(Tile),
    inline = r#"<interface><object class="GtkListView" id="rows">
  <property name="model"><object class="GtkNoSelection"><property name="model">
    <object class="GtkStringList"><items><item>One</item><item>Two</item></items></object>
  </property></object></property>
  <property name="factory"><object class="GtkBuilderListItemFactory"><property name="bytes"><![CDATA[
    <interface><template class="GtkListItem"><property name="child"><object class="BehaviourTile">
      <binding name="title"><lookup name="string" type="GtkStringObject"><lookup name="item">GtkListItem</lookup></lookup></binding>
    </object></property></template></interface>
  ]]></property></object></property>
</object></interface>"#
)]
struct Tiles;

#[bind_core::test]
fn it_stands_in_a_list_item_factory() {
    let tiles = Tiles::inflate();
    assert_eq!(
        labels(&show(tiles.root())),
        ["One", "7", "One", "Two", "7", "Two"]
    );
}

#[cfg(feature = "newest")]
#[bind_all(
    types(Tile),
    inline = r#"using Gtk 4.0; Frame { child: $BehaviourTile savings { title: "Savings"; }; }"#
)]
struct Drawn;

#[cfg(feature = "newest")]
#[bind_core::test]
fn it_stands_in_blueprint() {
    assert_eq!(Drawn::inflate().savings.caption.label(), "Savings");
}

/// The same subclass with gtk4-rs's macros and with ours.
macro_rules! holder {
    ($module:ident, $macros:ident, $name:literal, $template:literal) => {
        mod $module {
            use super::*;

            #[derive(Default, $macros::CompositeTemplate)]
            #[template(string = $template)]
            pub struct Imp {
                #[template_child]
                tile: TemplateChild<gtk::Box>,
                journal: Journal,
            }

            #[glib::object_subclass]
            impl ObjectSubclass for Imp {
                const NAME: &'static str = $name;
                type Type = Holder;
                type ParentType = gtk::Box;

                fn class_init(class: &mut Self::Class) {
                    Tile::ensure_type();
                    class.bind_template();
                    class.bind_template_callbacks();
                }

                fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
                    object.init_template();
                }
            }

            impl ObjectImpl for Imp {}
            impl WidgetImpl for Imp {}
            impl BoxImpl for Imp {}

            #[cfg(not(feature = "newest"))]
            glib::wrapper! {
                pub struct Holder(ObjectSubclass<Imp>) @extends gtk::Box, gtk::Widget,
                    @implements gtk::Buildable, gtk::ConstraintTarget;
            }
            #[cfg(feature = "newest")]
            glib::wrapper! {
                pub struct Holder(ObjectSubclass<Imp>) @extends gtk::Box, gtk::Widget,
                    @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
            }

            #[$macros::template_callbacks]
            impl Imp {
                #[template_callback]
                fn picked(&self, title: &str) {
                    self.journal.add(title);
                }

                #[template_callback]
                fn marked(&self, span: &glib::BoxedAnyObject) {
                    self.journal.add(span.borrow::<Rc<Span>>().0.end);
                }
            }

            #[bind_core::test]
            fn it_stands_in_a_template() {
                let holder: Holder = glib::Object::new();
                show(&holder);
                click(&View::<Tile>::of(&*holder.imp().tile).unwrap().pick);
                holder.imp().journal.expect(&["Rent", "7"]);
            }
        }
    };
}

holder!(
    unswapped,
    gtk,
    "BehaviourPlainHolder",
    r#"<interface><template class="BehaviourPlainHolder" parent="GtkBox">
  <child><object class="BehaviourTile" id="tile">
    <property name="title">Rent</property>
    <signal name="picked" handler="picked" swapped="true"/>
    <signal name="marked" handler="marked" swapped="true"/>
  </object></child>
</template></interface>"#
);

holder!(
    drop_in,
    bind_core,
    "BehaviourSwappedHolder",
    r#"<interface><template class="BehaviourSwappedHolder" parent="GtkBox">
  <child><object class="BehaviourTile" id="tile">
    <property name="title">Rent</property>
    <signal name="picked" handler="picked" swapped="true"/>
    <signal name="marked" handler="marked" swapped="true"/>
  </object></child>
</template></interface>"#
);
