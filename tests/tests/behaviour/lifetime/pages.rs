//! GTK's models of pages do not hold their widgets.

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkStack" id="stack"><child><object class="GtkLabel"/></child></object></child>
  <child><object class="GtkNotebook" id="notebook">
    <child><object class="GtkLabel"/></child>
    <child type="tab"><object class="GtkLabel"/></child>
  </object></child>
  <child><object class="AdwViewStack" id="views"><child><object class="GtkLabel"/></child></object></child>
  <child><object class="GtkListView" id="bound">
    <property name="model" bind-source="stack" bind-property="pages" bind-flags="sync-create"/>
  </object></child>
  <child><object class="GtkDropDown" id="of_notebook">
    <binding name="model"><lookup name="pages">notebook</lookup></binding>
  </object></child>
  <child><object class="GtkListView" id="looked_up">
    <binding name="model"><lookup name="pages">views</lookup></binding>
  </object></child>
</object></interface>"#)]
struct Book;

#[bind_core::test]
fn a_view_of_pages_may_outlive_their_widget() {
    let book = Book::inflate();
    let leaks = Leaks::of_tree(book.root());
    let views = (
        book.bound.clone(),
        book.of_notebook.clone(),
        book.looked_up.clone(),
    );
    let counts = || {
        let (bound, looked_up) = (views.0.model(), views.2.model());
        [bound.and_upcast(), views.1.model(), looked_up.and_upcast()]
            .map(|model| model.map(|it: gtk::gio::ListModel| it.n_items()))
    };
    assert_eq!(counts(), [Some(1); 3]);

    drop(book);
    assert_eq!(counts(), [None; 3]);
    drop(views);
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_model_that_code_has_set_instead_stays() {
    let book = Book::inflate();
    let view = book.bound.clone();
    let model = gtk::NoSelection::new(Some(gtk::StringList::new(&["a"])));
    view.set_model(Some(&model));
    drop(book);
    assert_eq!(view.model(), Some(model.upcast()));
}
