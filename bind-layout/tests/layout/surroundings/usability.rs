use super::{App, empty, holding, named};
use crate::{found, object, property, with};
use bind_layout::{Options, Version, never_emitted};

const ACTIVATED: &str = "<signal name='activated' handler='open'/>";

fn link(contents: &str) -> String {
    let row = named("AdwActionRow", "link", &format!("{ACTIVATED}{contents}"));
    holding("GtkListBox", &[&row])
}

#[test]
fn a_signal_is_dead_unless_code_that_names_the_object_sets_its_property() {
    let dead = "dead-signal: activated; set `activatable`";
    empty().reports(&link(""), dead);
    let elsewhere = empty()
        .and_code("link builder activatable")
        .and_code("other set_activatable");
    elsewhere.reports(&link(""), dead);
    for file in [
        "link set_activatable",
        "bind_to link activatable",
        "link set_activatable_widget",
    ] {
        empty().and_code(file).accepts(&link(""));
    }
    assert_eq!(found(&link(""), &Options::default()), [""; 0]);
}

#[test]
fn a_binding_or_a_breakpoint_may_switch_a_signal_on() {
    let bound = "<property name='activatable' bind-source='on' bind-property='active'/>";
    empty().accepts(&(link(bound) + &named("GtkSwitch", "on", "")));
    let from = |flags| {
        let active = format!(
            "<property name='active' bind-source='link' bind-property='activatable' bind-flags='{flags}'/>"
        );
        link("") + &object("GtkSwitch", &active)
    };
    empty().accepts(&from("bidirectional"));
    empty().reports(&from("sync-create"), "dead-signal");
    let setter = "<setter object='link' property='activatable'>true</setter>";
    empty().accepts(&(link("") + &object("AdwBreakpoint", setter)));
}

#[test]
fn another_layout_may_set_a_property_of_a_template() {
    let template = format!("<template class='Link' parent='AdwActionRow'>{ACTIVATED}</template>");
    empty().reports(&template, "dead-signal");
    App::with(&[("other.ui", &with("Link", "activatable", "true"))]).accepts(&template);
    empty().and_code("set_activatable").accepts(&template);
}

#[test]
fn rows_that_make_themselves_activatable_are_accepted() {
    empty().accepts(&object("AdwComboRow", ACTIVATED));
    empty().accepts(&object("AdwSwitchRow", ACTIVATED));
    let rows = format!(
        "<signal name='row-activated' handler='open'/><child>{}</child>",
        object("AdwActionRow", "")
    );
    let list = named("GtkListBox", "rows", &rows);
    empty().reports(&list, "dead-signal: row-activated");
    empty().and_code("rows append").accepts(&list);
}

#[test]
fn a_listener_needs_something_to_select() {
    let is_dead = |objects: &str| {
        let layout = crate::layout(objects);
        never_emitted(
            &layout,
            &layout.objects()[0],
            "on_item_selected",
            &empty().options(),
        )
        .is_some()
    };
    assert!(is_dead(&with(
        "GtkListBox",
        "selection-mode",
        "GTK_SELECTION_NONE"
    )));
    assert!(is_dead(&with(
        "GtkGridView",
        "model",
        &object("GtkNoSelection", "")
    )));
    assert!(!is_dead(&with(
        "GtkGridView",
        "model",
        &object("GtkSingleSelection", "")
    )));
    assert!(!is_dead(&object("GtkListBox", "")));
}

#[test]
fn can_focus_may_be_off_where_nothing_is_typed() {
    let around = |child: &str| {
        object(
            "GtkBox",
            &format!("{}<child>{child}</child>", property("can_focus", "False")),
        )
    };
    empty().reports(&around(&object("GtkTextView", "")), "unusable: False");
    empty().accepts(&around(&with("GtkTextView", "editable", "false")));
    empty().accepts(&(around(&object("GtkLabel", "")) + &object("GtkEntry", "")));
}

#[test]
fn a_list_that_is_meant_to_be_short_need_not_scroll() {
    let page = |children: &[&str]| holding("GtkScrolledWindow", &[&holding("GtkBox", children)]);
    let (list, label) = (object("GtkListView", ""), object("GtkLabel", ""));
    empty().reports(&page(&[&label, &list]), "unusable: GtkListView");
    empty().reports(
        &page(&[&with("GtkGridView", "vexpand", "1"), &label]),
        "unusable",
    );
    empty().accepts(&page(&[&list, &label]));
    empty().accepts(&page(&[&holding("GtkScrolledWindow", &[&list])]));
    empty().accepts(&holding("GtkScrolledWindow", &[&holding("Own", &[&list])]));
    let items = object("GtkStringList", "<items><item>a</item></items>");
    empty().accepts(&page(&[&with(
        "GtkListView",
        "model",
        &with("GtkNoSelection", "model", &items),
    )]));
}

#[test]
fn a_default_may_come_from_the_code_or_from_a_window_out_of_sight() {
    let entry = with("GtkEntry", "activates-default", "true");
    let window = holding("GtkWindow", &[&entry]);
    empty().reports(&window, "unusable: activates-default; set `default-widget`");
    empty().and_code("set_default_widget").accepts(&window);
    empty().accepts(&holding("GtkBox", &[&entry]));
    let dialog = with("AdwAlertDialog", "extra-child", &entry);
    empty().reports(
        &dialog,
        "unusable: activates-default; set `default-response`",
    );
}

#[test]
fn a_page_around_more_navigation_needs_no_title() {
    let page = |child| with("AdwNavigationPage", "child", &object(child, ""));
    empty().reports(&page("AdwHeaderBar"), "unusable: AdwNavigationPage");
    empty().accepts(&page("AdwNavigationView"));
    empty().accepts(&page("Own"));
    empty().and_code("set_title").accepts(&page("AdwHeaderBar"));
}

#[test]
fn a_window_has_a_minimum_size_of_its_own_from_libadwaita_1_6() {
    let window = holding("AdwWindow", &[&object("AdwBreakpoint", "")]);
    let mut app = empty();
    app.accepts(&window);
    app.options.adw = Version { major: 1, minor: 5 };
    app.reports(&window, "unusable: AdwWindow");
    app.and_code("set_size_request").accepts(&window);
}

#[test]
fn rows_and_shortcuts_need_their_holders() {
    let (row, group) = (object("AdwActionRow", ""), object("GtkShortcutsGroup", ""));
    empty().reports(&holding("GtkBox", &[&row]), "unusable: AdwActionRow");
    empty().accepts(&holding("AdwExpanderRow", &[&row]));
    empty().accepts(&holding("GtkBox", &[&object("AdwEntryRow", "")]));
    empty().reports(&holding("GtkShortcutsWindow", &[&group]), "child");
    let child = object("GtkFlowBoxChild", "");
    empty().reports(&holding("GtkBox", &[&child]), "child: GtkFlowBoxChild");
    empty().accepts(&holding("GtkFlowBox", &[&child]));
    empty().accepts(&holding(
        "GtkShortcutsWindow",
        &[&holding("GtkShortcutsSection", &[&group])],
    ));
}

#[test]
fn only_typed_text_is_unfit_for_markup() {
    let bound = |source, row| {
        let title = "<binding name='title'><lookup name='text'>source</lookup></binding>";
        named(source, "source", "") + &object(row, title)
    };
    empty().reports(
        &bound("AdwEntryRow", "AdwActionRow"),
        "unusable: title; set `use-markup`",
    );
    empty().reports(
        &bound("GtkEntry", "AdwPreferencesGroup"),
        "unusable: title; escape",
    );
    empty().accepts(&bound("GtkSpinButton", "AdwActionRow"));
    empty().accepts(&bound("GtkEntry", "AdwWindowTitle"));
}
