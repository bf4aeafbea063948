//! What a setter asks of a value.

use super::{accepts, reports};
use crate::{object, property, with};

#[test]
fn an_expression_must_give_what_its_object_compares() {
    let lookup = |name| format!("<lookup name='{name}' type='GtkLabel'/>");
    accepts(&with("GtkBoolFilter", "expression", &lookup("visible")));
    reports(
        &with("GtkBoolFilter", "expression", &lookup("label")),
        "error expression: label",
    );
    reports(
        &with("GtkDropDown", "expression", &lookup("lines")),
        "error expression: lines",
    );
    accepts(&with(
        "GtkDropDown",
        "expression",
        "<lookup name='title' type='Song'/>",
    ));
}

#[test]
fn a_stack_shows_only_a_child_of_its_own() {
    let label = "<object class='GtkLabel' id='one'/>";
    let pick = property("visible-child", "one");
    let page = with("GtkStackPage", "child", label);
    accepts(&object(
        "GtkStack",
        &format!("{pick}<child>{label}</child>"),
    ));
    accepts(&object("GtkStack", &format!("{pick}<child>{page}</child>")));
    reports(&(object("GtkStack", &pick) + label), "error reference: one");
}

#[test]
fn an_object_cannot_name_itself() {
    let own = |class, name| {
        format!(
            "<object class='{class}' id='own'>{}</object>",
            property(name, "own")
        )
    };
    reports(&own("GtkWindow", "transient-for"), "error reference: own");
    reports(&own("GtkCheckButton", "group"), "error reference: own");
}

#[test]
fn a_column_must_be_in_the_model() {
    let combo = |store, column| {
        let model = property("model", &object("GtkListStore", store));
        object("GtkComboBox", &(model + &property("id-column", column)))
    };
    let columns = "<columns><column type='gchararray'/></columns>";
    accepts(&combo(columns, "0"));
    reports(&combo(columns, "1"), "error range: 1");
    accepts(&combo("", "1"));
}

#[test]
fn rows_of_a_fixed_height_need_columns_of_a_fixed_width() {
    let view = |sizing| {
        let column = with("GtkTreeViewColumn", "sizing", sizing);
        object(
            "GtkTreeView",
            &format!(
                "{}<child>{column}</child>",
                property("fixed-height-mode", "1")
            ),
        )
    };
    accepts(&view("GTK_TREE_VIEW_COLUMN_FIXED"));
    reports(&view("autosize"), "error property: GtkTreeViewColumn");
}

#[test]
fn only_a_list_of_models_can_be_flattened() {
    let sorted = |class| with("GtkSortListModel", "model", &object(class, ""));
    accepts(&with("GtkFlattenListModel", "model", &sorted("GListStore")));
    reports(
        &with("GtkFlattenListModel", "model", &sorted("GtkStringList")),
        "error reference-type: GtkSortListModel",
    );
}
