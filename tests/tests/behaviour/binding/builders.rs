use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use super::id_of;
use crate::{builder, journal::Journal, lifetime::Editor};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Footer;

#[derive(BindView)]
struct Search {
    #[bind_view]
    search_entry: gtk::Entry,
    #[bind_view]
    hint: Option<gtk::Label>,
    #[bind_views(first, second)]
    results: Vec<gtk::Label>,
    #[bind_child(slot)]
    footer: View<Footer>,
    #[inject]
    journal: Journal,
    history: gtk::EntryBuffer,
}

#[handlers]
impl Search {
    #[on_click(go)]
    fn go(&self, _: &gtk::Button) {
        self.journal.add(self.search_entry.text());
    }

    #[on(self.history, "notify::text")]
    fn remembered(&self) {
        self.journal.add("remembered");
    }

    #[on_checked_changed(exact, optional)]
    fn exact(&self, exact: bool) {
        self.journal.add(exact);
    }
}

#[bind_core::test]
fn a_struct_without_a_layout_binds_to_a_builder() {
    let builder = builder(
        r#"<object class="GtkWindow" id="window"><child><object class="GtkBox" id="slot">
          <child><object class="GtkEntry" id="search-entry"/></child>
          <child><object class="GtkButton" id="go"/></child>
          <child><object class="GtkLabel" id="first"/></child>
          <child><object class="GtkLabel" id="second"/></child>
        </object></child></object>"#,
    );
    let search = Search::bind(&builder, Journal::default()).unwrap();
    assert_eq!(id_of(search.root()), "window");
    assert_eq!((search.hint.is_none(), search.results.len()), (true, 2));
    assert_eq!(id_of(&search.footer.root().parent().unwrap()), "slot");

    show(search.root());
    type_text(&search.search_entry, "gtk");
    click(&builder.object::<gtk::Button>("go").unwrap());
    search.history.set_text("gtk");
    assert_eq!(search.journal.take(), ["gtk", "remembered"]);
}

#[bind_core::test]
fn the_error_lists_every_mistake_and_the_builder_is_left_alone() {
    let builder = builder(
        r#"<object class="GtkBox" id="slot">
          <child><object class="GtkSpinner" id="hint"/></child>
          <child><object class="GtkLabel" id="go"/></child>
          <child><object class="GtkLabel" id="exact"/></child>
          <child><object class="GtkImage" id="second"/></child>
        </object>"#,
    );
    let error = Search::bind(&builder, Journal::default()).unwrap_err();
    let [problems @ .., exact] = error.problems() else {
        panic!("{error}")
    };
    let expected = [
        "no object `search_entry`",
        "`hint` is a GtkSpinner, not a GtkLabel",
        "no object `first`",
        "`second` is a GtkImage, not a GtkLabel",
        "`go` does not fit Search::go: it is a GtkLabel, not a GtkButton",
    ];
    assert_eq!(problems, expected);
    assert!(exact.starts_with("`exact` does not fit Search::exact: it is a GtkLabel, not a "));
    assert!(
        error
            .to_string()
            .starts_with("cannot bind `Search`: no object `search_entry`; ")
    );

    let slot: gtk::Box = builder.object("slot").unwrap();
    assert_eq!(slot.observe_children().n_items(), 4);
}

#[bind_core::test]
fn a_struct_with_a_layout_binds_to_a_builder_too() {
    let journal = Journal::default();
    let builder = gtk::Builder::from_string(include_str!("../data/editor.ui"));
    let editor = Editor::bind(&builder, journal.witness()).unwrap();
    assert_eq!(builder.object("window").as_ref(), Some(editor.root()));
    let leaks = Leaks::of_tree(&show(editor.root()));
    click(&editor.ping);

    editor.root().close();
    drop((builder, editor));
    journal.expect(&["ping", "dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_builder_that_differs_from_the_layout_is_an_error() {
    let layout = include_str!("../data/editor.ui")
        .replace(r#"GtkEntry" id="name"#, r#"GtkText" id="name"#)
        .replace(r#"id="credits""#, "");
    let builder = gtk::Builder::from_string(&layout);
    let error = Editor::bind(&builder, Journal::default().witness()).unwrap_err();
    assert_eq!(
        error.problems(),
        ["`name` is a GtkText, not a GtkEntry", "no object `credits`"]
    );
}

#[derive(BindView)]
#[layout(root = inner)]
struct Inner {
    #[bind_view]
    other: Option<gtk::Widget>,
}

#[bind_core::test]
fn root_names_the_root_in_a_builder() {
    let nested = |outer: &str| {
        builder(&format!(
            r#"<object class="GtkBox" id="{outer}"><child><object class="GtkBox" id="inner"/></child></object>"#
        ))
    };
    let inner = Inner::bind(&nested("outer")).unwrap();
    assert_eq!(
        (id_of(inner.root()).as_str(), &inner.other),
        ("inner", &None)
    );

    // The field would keep the root, and so itself, for ever.
    let error = Inner::bind(&nested("other")).unwrap_err();
    assert_eq!(
        error.problems(),
        ["`other` contains the root, so it has to be the root itself"]
    );
    let error = Inner::bind(&builder("")).unwrap_err();
    assert_eq!(error.problems(), ["no object `inner`"]);
    let error = Inner::bind(&builder(r#"<object class="GtkAdjustment" id="inner"/>"#)).unwrap_err();
    assert_eq!(
        error.problems(),
        ["the root is a GtkAdjustment, not a GtkWidget"]
    );
}

#[derive(BindView)]
struct Nothing;

#[bind_core::test]
fn a_struct_that_binds_no_widget_is_told_to_name_its_root() {
    let error = Nothing::bind(&builder(r#"<object class="GtkBox" id="box"/>"#)).unwrap_err();
    assert!(error.to_string().contains("#[layout(root = id)]"));
}
