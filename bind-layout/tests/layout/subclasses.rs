//! Templates and the application's classes: accepted, and checked as far as they are known.

use crate::{found, object, property};
use bind_layout::{AppClass, AppProperty, Options, catalogue};

fn template(contents: &str) -> String {
    format!("<template class='Card' parent='GtkBox'>{contents}</template>")
}

#[test]
fn all_around_and_inside_an_unknown_class_is_checked() {
    let inner = format!(
        "<child type='own'>{}</child>",
        object("GtkLabel", &property("lable", ""))
    );
    let chart = object(
        "Chart",
        &format!("{}<series/><stlye/>{inner}", property("scale", "log")),
    );
    assert_eq!(
        found(&chart, &Options::default()),
        ["error element: stlye", "error property: lable"]
    );
}

#[test]
fn a_template_may_have_members_of_its_own() {
    let own = property("spacng", "1") + "<signal name='flipped' handler='h'/>";
    assert_eq!(found(&template(&own), &Options::default()), [""; 0]);
    let without_code = Options {
        without_code: true,
        ..Options::default()
    };
    assert_eq!(
        found(&template(&own), &without_code),
        ["warning likely-typo: spacng"]
    );
    assert_eq!(
        found(&template(&property("spacing", "wide")), &Options::default()),
        ["error value: wide"]
    );
}

#[test]
fn an_object_may_stand_loose_in_a_template_if_code_can_reach_it() {
    assert_eq!(
        found(
            &template("<object class='GtkPopover' id='a'/>"),
            &Options::default()
        ),
        [""; 0]
    );
    assert_eq!(
        found(
            &template("<object class='GtkPopover'/>"),
            &Options::default()
        ),
        ["error element: object"]
    );
}

#[test]
fn a_template_holds_a_dialog_only_as_a_child_of_its_own_type() {
    let holding = |tag: &str| template(&format!("<{tag}><object class='AdwDialog'/></child>"));
    assert_eq!(
        found(&holding("child"), &Options::default()),
        ["error child: AdwDialog"]
    );
    assert_eq!(
        found(&holding("child type='help'"), &Options::default()),
        [""; 0]
    );
}

#[test]
fn a_class_that_the_program_defines_is_no_slip() {
    let options = Options {
        known_classes: vec!["GtkLabels".to_owned()],
        ..Options::default()
    };
    assert_eq!(found(&object("GtkLabels", ""), &options), [""; 0]);
}

#[test]
fn described_properties_are_checked_like_any_other() {
    let options = |has_no_other_properties| {
        let level = AppProperty {
            name: "level".to_owned(),
            type_name: Some("gdouble".to_owned()),
            readable: true,
            writable: true,
            construct_only: false,
            range: Some((0.0, 1.0)),
        };
        let (name, parent) = ("Meter".to_owned(), catalogue::class("GtkBox"));
        let meter = AppClass {
            name,
            parent,
            interfaces: Vec::new(),
            signals: Vec::new(),
            has_no_other_signals: false,
            properties: vec![level],
            has_no_other_properties,
        };
        Options {
            app_classes: vec![meter],
            ..Options::default()
        }
    };
    let set = [("level", "2"), ("levle", "1"), ("orientation", "up")]
        .map(|(name, text)| property(name, text));
    let meter = object(
        "Meter",
        &(set.concat() + "<signal name='peaked' handler='h'/>"),
    );
    assert_eq!(
        found(&meter, &options(true)),
        ["error range: 2", "error property: levle", "error value: up"]
    );
    assert_eq!(
        found(&meter, &options(false)),
        ["error range: 2", "error value: up"]
    );
}
