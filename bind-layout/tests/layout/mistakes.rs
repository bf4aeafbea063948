//! Each kind of mistake is reported once, at the right text.

use crate::{found, object, property, with};
use bind_layout::Options;

#[track_caller]
fn reports(objects: &str, expected: &str) {
    assert_eq!(found(objects, &Options::default()), [expected]);
}

#[track_caller]
fn accepts(objects: &str) {
    assert_eq!(found(objects, &Options::default()), [""; 0]);
}

fn child(class: &str) -> String {
    format!("<child>{}</child>", object(class, ""))
}

#[test]
fn classes() {
    reports(&object("GtkLabl", ""), "error class: GtkLabl");
    reports(&object("GktLabel", ""), "error class: GktLabel");
    reports(&object("GtkToolbarView", ""), "error class: GtkToolbarView");
    reports(&object("Gtk.Label", ""), "error class: Gtk.Label");
    reports(&object("GtkListBase", ""), "error class: GtkListBase");
    reports(&object("GtkAlign", ""), "error class: GtkAlign");
    reports(&object("GtkEventBox", ""), "error gtk3: GtkEventBox");
    reports(&object("HdyClamp", ""), "error gtk3: HdyClamp");
    reports(&object("GtkStackPage", ""), "error property: GtkStackPage");
}

#[test]
fn classes_of_applications_and_other_libraries_are_no_slips() {
    for class in [
        "AddWindow",
        "AdwDemoWindow",
        "AppWindow",
        "GtkSourceView",
        "Window",
        "GameBoard",
    ] {
        accepts(&object(class, ""));
    }
}

#[test]
fn properties() {
    reports(&with("GtkLabel", "lable", "a"), "error property: lable");
    reports(
        &with("GtkLabel", "has_focus", "true"),
        "error property: has_focus",
    );
    reports(
        &with("GtkLabel", "margin-left", "1"),
        "error gtk3: margin-left",
    );
    reports(&with("GtkLabel", "opacity", "2"), "error range: 2");
    reports(&with("GtkLabel", "halign", "17"), "error value: 17");
    reports(
        &with("GtkLabel", "lines", "2px"),
        "warning trailing-text: 2px",
    );
    reports(
        &with("AdwWindow", "child", &object("GtkBox", "")),
        "error property: child",
    );
    reports(
        &object("GtkBox", &(child("GtkLabel") + &property("css-name", "a"))),
        "error property: css-name",
    );
    let twice = |second| {
        object(
            "GtkBox",
            &(property("visible", "yes") + &property("visible", second)),
        )
    };
    reports(&twice("no"), "warning duplicate-property: visible");
    accepts(&twice("true"));
}

#[test]
fn references() {
    let label = "<object class='GtkLabel' id='name'/>";
    reports(&with("GtkButton", "child", "nmae"), "error reference: nmae");
    reports(
        &(with("GtkScale", "adjustment", "name") + label),
        "error reference-type: name",
    );
    reports(
        &(with("GtkStackPage", "child", "name") + label),
        "error reference: name",
    );
    accepts(&(label.to_owned() + &with("GtkStackPage", "child", " name ")));
    reports(
        &(with("GtkButton", "child", "name").repeat(2) + label),
        "error child: name",
    );
    let window = "<object class='GtkWindow' id='name'/>";
    reports(
        &(with("GtkButton", "child", "name") + window),
        "error child: name",
    );
    reports(
        &with("GtkNoSelection", "model", "own").replace("Selection'", "Selection' id='own'"),
        "error reference: own",
    );
    reports(&label.repeat(2), "error duplicate-id: name");
    reports(
        &format!("<menu id='name'/>{label}"),
        "warning duplicate-id: name",
    );
}

#[test]
fn children() {
    reports(&object("GtkImage", &child("GtkBox")), "error child: GtkBox");
    reports(
        &object("GtkBox", &child("GtkAdjustment")),
        "error child: GtkAdjustment",
    );
    reports(
        &object("GtkBox", &child("GtkWindow")),
        "error child: GtkWindow",
    );
    reports(
        &object("AdwNavigationView", &child("GtkBox")),
        "error child: GtkBox",
    );
    reports(
        &object("GtkPaned", &child("GtkBox").repeat(3)),
        "error too-many-children: object",
    );
    let both = property("content", &object("GtkBox", "")) + &child("GtkBox");
    reports(
        &object("AdwToolbarView", &both),
        "error too-many-children: object",
    );
    let typed = |parent, name| {
        object(
            parent,
            &format!("<child type='{name}'>{}</child>", object("GtkBox", "")),
        )
    };
    reports(&typed("AdwActionRow", "end"), "error child-type: end");
    reports(
        &typed("AdwWindow", "titlebar"),
        "error child-type: titlebar",
    );
    reports(
        &typed("GtkWindow", "titelbar"),
        "error child-type: titelbar",
    );
    reports(&typed("GtkNotebook", "tab"), "error child: tab");
    reports(&typed("GtkBox", "end"), "warning ignored: end");
    accepts(&object(
        "GtkLabel",
        &(child("GtkPopover") + &child("GtkGestureClick")),
    ));
}

#[test]
fn a_stack_cannot_pick_a_page_before_it_has_it() {
    let page = object(
        "GtkStackPage",
        &(property("name", "one") + &property("child", &object("GtkBox", ""))),
    );
    let (page, pick) = (
        format!("<child>{page}</child>"),
        property("visible-child-name", "one"),
    );
    reports(
        &object("GtkStack", &format!("{pick}{page}")),
        "error reference: one",
    );
    accepts(&object("GtkStack", &format!("{page}{pick}")));
}

#[test]
fn signals() {
    let signal = |name| object("GtkSwitch", &format!("<signal name='{name}' handler='h'/>"));
    reports(&signal("toggled"), "error signal: toggled");
    reports(&signal("activate::twice"), "error signal: activate::twice");
    reports(&signal("notify::actve"), "error property: notify::actve");
    reports(
        &signal("notify::can_focus"),
        "error signal: notify::can_focus",
    );
    reports(&signal("key-press-event"), "error gtk3: key-press-event");
    accepts(&signal("state_set"));
}

#[test]
fn bindings_and_expressions() {
    let entry = "<object class='GtkEntry' id='entry'/>";
    let bound = |name, source, flags| {
        let tag = format!(
            "<property name='{name}' bind-source='entry' bind-property='{source}' bind-flags='{flags}'/>"
        );
        object("GtkLabel", &tag) + entry
    };
    accepts(&bound("label", "text-length", "sync-create"));
    reports(&bound("visible", "text", ""), "error binding: text");
    reports(
        &bound("label", "max-length", "bidirectional"),
        "error binding: max-length",
    );
    reports(
        &bound("lines", "max-length", "invert-boolean"),
        "error binding: max-length",
    );
    let binding = |name, inner| {
        object(
            "GtkLabel",
            &format!("<binding name='{name}'>{inner}</binding>"),
        ) + entry
    };
    accepts(&binding(
        "label",
        "<lookup name='text'><lookup name='buffer'>entry</lookup></lookup>",
    ));
    reports(
        &binding("label", "<lookup name='text'/>"),
        "error expression: text",
    );
    reports(
        &binding(
            "label",
            "<lookup name='value' type='GtkAdjustment'>entry</lookup>",
        ),
        "error expression: GtkAdjustment",
    );
    reports(
        &binding("lines", "<lookup name='text'>entry</lookup>"),
        "error binding: lines",
    );
    reports(
        &binding("label", "<closure type='string' function='f'/>"),
        "error class: string",
    );
}

#[test]
fn markup_is_checked_only_where_it_is_parsed() {
    accepts(&with("GtkLabel", "label", "a &amp; b"));
    reports(
        &with("AdwActionRow", "title", "a &amp; b"),
        "error markup: a &amp; b",
    );
    accepts(&object(
        "AdwActionRow",
        &(property("title", "a &amp; b") + &property("use-markup", "no")),
    ));
    let tooltip = |markup| with("GtkBox", "tooltip-markup", &format!("<![CDATA[{markup}]]>"));
    reports(&tooltip("<em>a</em>"), "error markup: <em>a</em>");
    reports(
        &tooltip("<span color='#12'/>"),
        "error markup: <span color='#12'/>",
    );
    accepts(&tooltip(
        "<span font-weight='Semi-Bold' size='120%'>&#169;</span>",
    ));
}

#[test]
fn custom_tags() {
    let breakpoint = |tags| object("AdwBreakpoint", tags) + "<object class='GtkBox' id='box'/>";
    reports(
        &breakpoint("<condition>max-width: 40em</condition>"),
        "error value: max-width: 40em",
    );
    reports(
        &breakpoint("<setter object='box' property='spacing'>-1</setter>"),
        "error range: -1",
    );
    reports(
        &object("GtkBox", "<style><class name='.flat'/></style>"),
        "error value: .flat",
    );
    reports(&object("GtkBox", "<items/>"), "error element: items");
    reports(
        &object(
            "GtkBox",
            "<accessibility><state name='busy'>very</state></accessibility>",
        ),
        "error value: very",
    );
    reports(
        &object(
            "AdwAlertDialog",
            "<responses><response id='a'/><response id='a'/></responses>",
        ),
        "error duplicate-name: a",
    );
    let placed = |parent| {
        object(
            parent,
            &format!(
                "<child>{}</child>",
                object(
                    "GtkBox",
                    "<layout><property name='row'>1</property></layout>"
                )
            ),
        )
    };
    accepts(&placed("GtkGrid"));
    reports(&placed("GtkOverlay"), "error property: row");
    reports(&placed("GtkBox"), "error layout: row");
}

#[test]
fn menus_may_have_attributes_of_their_own() {
    let item =
        |name| format!("<menu id='m'><item><attribute name='{name}'>a</attribute></item></menu>");
    accepts(&item("plugin-id"));
    reports("<menu id='m'>File</menu>", "error element: File");
    reports(&item("action-name"), "error menu: action-name");
    reports(
        &item("hiden-when"),
        "warning unknown-menu-attribute: hiden-when",
    );
    reports(&item("Plugin"), "error menu: Plugin");
}

#[test]
fn the_layout_of_a_factory_is_checked_with_ids_of_its_own() {
    let factory = |template: &str| {
        with(
            "GtkBuilderListItemFactory",
            "bytes",
            &format!("<![CDATA[<interface>{template}</interface>]]>"),
        )
    };
    let item = |child| {
        factory(&format!(
            "<template class='GtkListItem'>{}</template>",
            property("child", child)
        ))
    };
    reports(&item("<object class='GtkLabl'/>"), "error class: GtkLabl");
    reports(
        &(item("outer") + "<object class='GtkBox' id='outer'/>"),
        "error reference: outer",
    );
    reports(
        &factory("<template class='GtkLabel'/>"),
        "error class: GtkLabel",
    );
}

#[test]
fn surroundings() {
    let content = child("AdwButtonContent");
    let in_button = format!("<child>{}</child>", object("GtkButton", &content));
    reports(
        &object("GtkWindow", &content),
        "error child: AdwButtonContent",
    );
    accepts(&object("GtkWindow", &in_button));
    accepts(&object("GtkBox", &content));
}
