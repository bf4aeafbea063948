//! `lazy(…)` as a view sees it.

use bind_core::prelude::*;
use bind_core::testing::{Leaks, click, show};
use gtk::prelude::*;

use crate::support::run;

#[derive(BindView)]
#[layout(
    lazy(pages),
    inline = r#"<interface><object class="GtkStack" id="pages">
  <child><object class="GtkLabel"/></child>
  <child><object class="GtkBox" id="counter">
    <child><object class="GtkLabel" id="tally"/></child>
    <child><object class="GtkButton" id="add-one"/></child>
    <child><object class="GtkButton"><signal name="clicked" handler="clear"/></object></child>
  </object></child>
</object></interface>"#
)]
struct Pages {
    #[bind_view]
    counter: gtk::Box,
    #[bind_view]
    tally: Lazy<gtk::Label>,
}

#[handlers]
impl Pages {
    #[on_click(add_one)]
    fn add(&self) {
        self.tally.set_label(&format!("{}|", self.tally.label()));
    }

    #[handler]
    fn clear(&self) {
        self.tally.set_label("");
    }
}

#[test]
fn handlers_connect_when_their_page_is_shown_and_all_is_freed_after() {
    run(|| {
        let view = Pages::inflate();
        let window = show(view.root());
        assert!(view.tally.if_built().is_none());
        view.root().set_visible_child(&view.counter);
        let add = view.tally.if_built().unwrap().next_sibling().unwrap();
        click(&add);
        click(&add);
        assert_eq!(view.tally.label(), "||");
        click(&add.next_sibling().unwrap());
        assert_eq!(view.tally.label(), "");

        let leaks = Leaks::of_tree(&window);
        window.destroy();
        drop((add, view, window));
        leaks.assert_finalized();
    });
}

#[test]
fn a_page_that_is_built_after_unbind_has_no_handlers() {
    run(|| {
        let view = Pages::inflate();
        let (_root, tally) = (view.root().clone(), view.tally.clone());
        view.unbind();
        tally
            .next_sibling()
            .and_downcast::<gtk::Button>()
            .unwrap()
            .emit_clicked();
        assert_eq!(tally.label(), "");
    });
}

#[derive(BindView)]
struct Note {
    #[bind_view]
    the_note: Lazy<gtk::Button>,
}

#[derive(BindView)]
#[layout(
    lazy(later),
    inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkButton" id="the-note"/></child>
  <child><object class="GtkBox" id="later"><child><object class="GtkButton" id="the_note"/></child></object></child>
</object></interface>"#
)]
struct Namesakes {
    #[flatten]
    note: Note,
}

#[handlers]
impl Note {
    #[on_click(the_note)]
    fn mark(&self, button: &gtk::Button) {
        button.set_label("Clicked");
    }
}

#[test]
fn an_id_that_is_not_built_yet_comes_before_its_namesake_with_dashes() {
    run(|| {
        let view = Namesakes::inflate();
        view.note.the_note.emit_clicked();
        assert_eq!(view.note.the_note.label().unwrap(), "Clicked");
    });
}

#[derive(BindView)]
#[layout(root = pages, lazy(sidebar), allow(ignored), inline = r#"<interface>
  <object class="GtkStack" id="pages"/>
  <object class="GtkBox" id="sidebar">
    <child><object class="GtkStackSwitcher" id="switcher"><property name="stack">pages</property></object></child>
  </object>
</interface>"#)]
struct Switched {
    #[bind_view]
    switcher: Lazy<gtk::StackSwitcher>,
}

#[test]
fn a_view_is_freed_though_an_object_in_a_lazy_container_holds_its_root() {
    run(|| {
        let view = Switched::inflate();
        assert_eq!(view.switcher.stack().as_ref(), Some(view.root()));
        let leaks = Leaks::of_tree(view.root());
        drop(view);
        leaks.assert_finalized();
    });
}
