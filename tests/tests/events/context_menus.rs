//! `#[context_menu]`.

use crate::heard::Heard;
use bind_core::{
    List,
    prelude::*,
    testing::{
        Leaks, choose_from_context_menu, click, find_label, labels, long_press, press_key,
        secondary_click, settle, show, wait_until,
    },
};
use gtk::prelude::*;

fn open_menus(widget: &impl IsA<gtk::Widget>) -> Vec<gtk::PopoverMenu> {
    let widget = widget.as_ref();
    let children = std::iter::successors(widget.first_child(), WidgetExt::next_sibling);
    let mut menus = Vec::from_iter(widget.clone().downcast().ok().filter(WidgetExt::is_mapped));
    menus.extend(children.flat_map(|child| open_menus(&child)));
    menus
}

/// The items of all open menus in the window of `widget`.
fn offered(widget: &impl IsA<gtk::Widget>) -> Vec<String> {
    settle();
    let menus = open_menus(&widget.root().unwrap());
    menus.iter().flat_map(labels).collect()
}

#[bind_all(inline = r#"<interface>
  <menu id="menu">
    <section><item><attribute name="label">Cut</attribute><attribute name="action">card.cut</attribute></item></section>
    <section><item><attribute name="label">Close</attribute><attribute name="action">card.close</attribute></item></section>
  </menu>
  <menu id="outer-menu"><item><attribute name="label">Outer</attribute><attribute name="action">card.cut</attribute></item></menu>
  <object class="GtkWindow"><child><object class="GtkBox">
    <child><object class="GtkLabel" id="blank"><property name="label">blank</property></object></child>
    <child><object class="GtkEntry" id="entry"/></child>
    
    <child><object class="GtkButton" id="button"/></child>
    <child><object class="GtkDrawingArea" id="area"><property name="content-width">40</property><property name="focusable">true</property></object></child>
  </object></child></object>
</interface>"#)]
#[context_menu(button, area, menu)]
#[context_menu(outer_menu)]
pub struct Card {
    pub heard: Heard,
}

#[handlers]
impl Card {
    #[on_action("card.cut")]
    fn cut(&self) {
        self.heard.note("cut");
    }

    #[on_action("card.close")]
    fn close(view: &View<Self>) {
        view.root().close();
    }

    #[on_click(button)]
    fn clicked(&self) {
        self.heard.note("click");
    }
}

fn opens_in_every_way(widget: &impl IsA<gtk::Widget>, heard: &Heard) {
    let ways: [&dyn Fn(); 4] = [
        &|| secondary_click(widget),
        &|| long_press(widget),
        &|| press_key(widget, "Menu"),
        &|| press_key(widget, "<Shift>F10"),
    ];
    for open in ways {
        open();
        assert_eq!(offered(widget), ["Cut", "Close"]);
        click(&find_label(widget, "Cut"));
        heard.exactly(&["cut"]);
        assert_eq!(offered(widget), [""; 0]);
    }
    assert!(widget.is_focus(), "the focus comes back");
}

for_each_id!(Card, opens_in_every_way: button, area);

#[bind_core::test]
fn the_innermost_menu_opens_and_an_entry_keeps_its_own() {
    let card = Card::inflate();
    show(card.root());
    secondary_click(&card.blank);
    assert_eq!(offered(card.root()), ["Outer"]);
    press_key(card.root(), "Escape");
    secondary_click(&card.entry);
    let items = offered(card.root());
    assert!(items.contains(&"Paste".into()) && !items.contains(&"Outer".into()));
}

#[bind_core::test]
fn a_menu_grows_with_its_model() {
    let card = Card::inflate();
    show(card.root());
    secondary_click(&card.area);
    let popover = open_menus(card.root()).remove(0);
    card.menu
        .append(Some("A late and much longer item"), Some("card.cut"));
    wait_until(|| {
        popover.width()
            >= find_label(&popover, "A late and much longer item")
                .preferred_size()
                .1
                .width()
    });
    click(&find_label(&popover, "A late and much longer item"));
    card.heard.exactly(&["cut"]);
}

#[bind_core::test]
fn a_closed_menu_is_freed() {
    let card = Card::inflate();
    show(card.root());
    secondary_click(&card.area);
    let leaks = Leaks::of_tree(&open_menus(card.root())[0]);
    press_key(card.root(), "Escape");
    leaks.assert_finalized();
    assert_eq!(card.area.first_child(), None);
}

#[bind_core::test]
fn nothing_is_left_of_a_window_that_goes_with_its_menu_open() {
    for by_the_menu in [true, false] {
        let card = Card::inflate();
        show(card.root());
        secondary_click(&card.area);
        let mut leaks = Leaks::of_tree(card.root());
        leaks.watch(&card.menu);
        match by_the_menu {
            true => click(&find_label(card.root(), "Close")),
            false => card.root().destroy(),
        }
        drop(card);
        leaks.assert_finalized();
    }
}

#[bind_core::test]
fn unbinding_closes_the_menu_for_good() {
    let card = Card::inflate();
    let (window, area) = (show(card.root()), card.area.clone());
    secondary_click(&area);
    card.unbind();
    assert_eq!(area.first_child(), None);
    secondary_click(&area);
    assert_eq!(offered(&window), [""; 0]);
}

#[bind_all(inline = r#"<interface>
  <menu id="menu"><item><attribute name="label">Note</attribute><attribute name="action">lists.note</attribute></item></menu>
  <object class="GtkBox">
    <property name="homogeneous">true</property>
    <child><object class="GtkListView" id="list_view"/></child>
    <child><object class="GtkGridView" id="grid_view"/></child>
    <child><object class="GtkColumnView" id="column_view">
      <child><object class="GtkColumnViewColumn" id="column"><property name="title">Heading</property></object></child>
    </object></child>
    <child><object class="GtkListBox" id="list_box"><property name="selection-mode">multiple</property></object></child>
    <child><object class="GtkFlowBox" id="flow_box"><property name="selection-mode">multiple</property></object></child>
  </object>
</interface>"#)]
#[context_menu(list_view, grid_view, column_view, list_box, flow_box, menu)]
pub struct Lists {
    pub heard: Heard,
}

#[handlers]
impl Lists {
    #[on_bind]
    fn fill(&self) {
        let words = || gtk::StringList::new(&["zero", "one", "two"]);
        let model = || gtk::MultiSelection::new(Some(words()));
        let factory = bind_core::factory(Word::inflate);
        self.list_view.set_factory(Some(&factory));
        self.grid_view.set_factory(Some(&factory));
        self.column.set_factory(Some(&factory));
        self.list_view.set_model(Some(&model()));
        self.grid_view.set_model(Some(&model()));
        self.column_view.set_model(Some(&model()));
        let label = |it: &gtk::glib::Object| {
            gtk::Label::new(Some(&it.property::<String>("string"))).upcast()
        };
        self.list_box.bind_model(Some(&words()), label);
        self.flow_box.bind_model(Some(&words()), label);
    }

    #[on_action("lists.note")]
    fn note(&self) {
        self.heard.note("note");
    }

    #[on_item_click(list_view, grid_view, column_view, list_box, flow_box)]
    fn clicked(&self) {
        self.heard.note("click");
    }
}

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Word;

impl Row for Word {
    type Item = gtk::StringObject;

    fn show(&self, word: &gtk::StringObject) {
        self.label.set_text(&word.string());
    }
}

fn selected(list: &gtk::Widget) -> Vec<&'static str> {
    let is_selected = |word: &&str| {
        let mut outwards =
            std::iter::successors(find_label(list, word).parent(), WidgetExt::parent);
        outwards.any(|it| it.state_flags().contains(gtk::StateFlags::SELECTED))
    };
    ["zero", "one", "two"]
        .into_iter()
        .filter(is_selected)
        .collect()
}

fn selects_the_item_first(list: &impl IsA<gtk::Widget>, heard: &Heard) {
    let list = list.as_ref();
    let ways: [(_, fn(&gtk::Label)); 2] = [("one", secondary_click), ("two", long_press)];
    for (word, open) in ways {
        open(&find_label(list, word));
        assert_eq!(selected(list), [word]);
        click(&find_label(list, "Note"));
        heard.exactly(&["note"]);
    }
    let window = list.root().unwrap();
    press_key(&window, "<Control>a");
    for (word, open) in ways {
        open(&find_label(list, word));
        assert_eq!(offered(list), ["Note"]);
        press_key(&window, "Escape");
        assert_eq!(selected(list), ["zero", "one", "two"]);
    }
    press_key(&window, "<Control><Shift>a");
    assert_eq!(selected(list), [""; 0]);
    press_key(&window, "Menu");
    assert_eq!(
        (offered(list), selected(list)),
        (vec!["Note".into()], vec!["two"])
    );
    heard.nothing();
}

for_each_id!(Lists, selects_the_item_first: list_view, grid_view, column_view, list_box, flow_box);

#[bind_core::test]
fn a_list_has_no_menu_beside_its_items() {
    let lists = Lists::inflate();
    show(lists.root());
    secondary_click(&lists.list_view);
    secondary_click(&lists.list_box);
    secondary_click(&find_label(&lists.column_view, "Heading"));
    assert_eq!(offered(lists.root()), [""; 0]);
}

#[bind_all(inline = r#"<interface>
  <menu id="menu"><item><attribute name="label">Remove</attribute><attribute name="action">row.remove</attribute></item></menu>
  <object class="GtkLabel" id="label"/>
</interface>"#)]
#[context_menu(label, menu)]
struct Removable {
    #[inject]
    words: List<String>,
}

impl Row for Removable {
    type Item = String;

    fn show(&self, word: &String) {
        self.label.set_text(word);
    }
}

#[handlers]
impl Removable {
    #[on_action("row.remove")]
    fn remove(&self) {
        self.words.retain(|it| *it != self.label.text());
    }
}

#[bind_core::test]
fn a_rows_menu_opens_by_pointer_and_key_and_goes_with_its_item() {
    let words = List::from_iter(["a", "b", "c", "d"].map(String::from));
    let shared = words.clone();
    let factory = bind_core::factory(move || Removable::inflate(shared.clone()));
    let list = gtk::ListView::new(
        Some(gtk::SingleSelection::new(Some(words.clone()))),
        Some(factory),
    );
    let window = show(&list);
    choose_from_context_menu(&find_label(&list, "b"), "Remove");
    assert_eq!(labels(&list), ["a", "c", "d"]);
    click(&find_label(&list, "c"));
    press_key(&window, "Menu");
    assert_eq!(offered(&list), ["Remove"]);
    words.retain(|it| it != "c");
    assert_eq!(offered(&list), [""; 0]);
}
