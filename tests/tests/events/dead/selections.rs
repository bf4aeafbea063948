//! The listeners of lists in which nothing can be selected or activated.

use super::signals::{is_dead, works};
use super::{Shown, installed, it, object, set};
use bind_core::testing::{click, find_label};
use bind_layout::{Layout, Options, never_emitted};
use bind_tests::NoCode;
use gtk::prelude::*;
use std::{cell::Cell, rc::Rc, sync::Arc};

const FACTORY: &str = "<property name='factory'><object class='GtkBuilderListItemFactory'>
    <property name='bytes'><![CDATA[<interface><template class='GtkListItem'>
        <property name='child'><object class='GtkLabel'><binding name='label'>
            <lookup name='string' type='GtkStringObject'><lookup name='item'>GtkListItem</lookup></lookup>
        </binding></object></property>
    </template></interface>]]></property>
</object></property>";

fn drinks() -> String {
    let items = "<items><item>Tea</item><item>Coffee</item></items>";
    set("model", &object("GtkStringList", items))
}

fn click_coffee(shown: &Shown) {
    click(&find_label(&shown.1, "Coffee"));
}

fn is_reported(objects: &str, listener: &str) -> bool {
    let xml = format!("<interface>{objects}</interface>");
    let layout = Layout::from_text(&xml, "dead.ui", None).unwrap();
    let options = Options {
        code: Some(Arc::new(NoCode)),
        ..installed()
    };
    never_emitted(&layout, layout.object("it").unwrap(), listener, &options).is_some()
}

/// Whether a click selects its item.
fn selects(objects: &str) -> bool {
    let shown = Shown::new(objects);
    click_coffee(&shown);
    let label = find_label(&shown.1, "Coffee");
    std::iter::successors(label.parent(), WidgetExt::parent)
        .any(|it| it.state_flags().contains(gtk::StateFlags::SELECTED))
}

#[bind_core::test]
fn a_view_of_a_no_selection_selects_nothing() {
    let column = format!("<child>{}</child>", object("GtkColumnViewColumn", FACTORY));
    for (class, cells) in [
        ("GtkListView", FACTORY),
        ("GtkGridView", FACTORY),
        ("GtkColumnView", &column),
    ] {
        for (model, can_select) in [("GtkNoSelection", false), ("GtkSingleSelection", true)] {
            let view = it(class, &(set("model", &object(model, &drinks())) + cells));
            assert_eq!(
                is_reported(&view, "on_item_selected"),
                !can_select,
                "{view}"
            );
            assert_eq!(selects(&view), can_select, "{view}");
        }
    }
}

#[bind_core::test]
fn a_no_selection_never_changes() {
    let view = |class| {
        let model = set("model", &it(class, &drinks()));
        format!("<object class='GtkListView' id='target'>{model}{FACTORY}</object>")
    };
    let (none, single) = (view("GtkNoSelection"), view("GtkSingleSelection"));
    is_dead(&none, "selection-changed", click_coffee);
    works(&single, "selection-changed", click_coffee);
    assert!(is_reported(&none, "on_item_selected") && !is_reported(&single, "on_item_selected"));
}

#[bind_core::test]
fn a_box_in_the_mode_none_selects_nothing() {
    let child = |text| format!("<child>{}</child>", object("GtkLabel", &set("label", text)));
    for class in ["GtkListBox", "GtkFlowBox"] {
        for (mode, can_select) in [("none", false), ("single", true)] {
            let list = it(
                class,
                &(set("selection-mode", mode) + &child("Tea") + &child("Coffee")),
            );
            assert_eq!(
                is_reported(&list, "on_item_selected"),
                !can_select,
                "{list}"
            );
            assert_eq!(selects(&list), can_select, "{list}");
        }
    }
}

#[bind_core::test]
fn an_item_click_needs_an_activatable_row() {
    for is_activatable in [false, true] {
        let row = set("title", "Coffee") + &set("activatable", &is_activatable.to_string());
        let list = it(
            "GtkListBox",
            &format!("<child>{}</child>", object("AdwActionRow", &row)),
        );
        let (shown, heard) = (Shown::new(&list), Rc::new(Cell::new(false)));
        let flag = heard.clone();
        shown
            .get::<gtk::ListBox>("it")
            .connect_row_activated(move |_, _| flag.set(true));
        click_coffee(&shown);
        assert_eq!(is_reported(&list, "on_item_click"), !is_activatable);
        assert_eq!(heard.get(), is_activatable);
    }
}
