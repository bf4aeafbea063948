//! Controls and images that a screen reader cannot name.

use super::Reach;
use crate::model::Problems;
use crate::{Fault, Object, ObjectId, Warning};
use std::collections::HashSet;

const CONTROLS: [&str; 12] = [
    "GtkButton",
    "GtkCheckButton",
    "GtkMenuButton",
    "AdwSplitButton",
    "GtkSwitch",
    "GtkScale",
    "GtkDropDown",
    "GtkEntry",
    "GtkPasswordEntry",
    "GtkSearchEntry",
    "GtkSpinButton",
    "GtkTextView",
];

/// The properties from which a widget gets its name or description.
const NAMING: [&str; 5] = [
    "label",
    "tooltip-text",
    "tooltip-markup",
    "placeholder-text",
    "alternative-text",
];

pub(super) fn check(reach: &Reach, problems: &mut Problems) {
    let layout = reach.layout;
    let labelled: HashSet<ObjectId> = (layout.objects().iter())
        .flat_map(|it| ["mnemonic-widget", "activatable-widget"].map(|name| it.property(name)))
        .filter_map(|property| Some(layout.value_of(property?)?.index))
        .collect();
    for object in layout.objects() {
        let is_image = object.is_a("GtkImage") || object.is_a("GtkPicture");
        // An image in a control or a row only adorns that one's name.
        let adorns = |it: &Object| is_control(it) || it.is_a("AdwPreferencesRow");
        let (lacks, help) = if is_control(object) {
            let help =
                "give it a `tooltip-text`, or a `label` or `labelled-by` in `<accessibility>`";
            ("name", help)
        } else if is_image && !layout.ancestors(object).any(adorns) {
            let help = "give it a `label` in `<accessibility>`, or set `accessible-role` to `presentation`";
            ("description", help)
        } else {
            continue;
        };
        if !labelled.contains(&object.index) && !may_be_named(reach, object) {
            let class = &object.class_name;
            let message = format!("this {class} has no {lacks} for a screen reader");
            let fault = Fault::warning(Warning::Accessibility, message);
            problems.add(class.location, fault.help(help));
        }
    }
}

fn is_control(object: &Object) -> bool {
    CONTROLS.iter().any(|class| object.is_a(class))
}

fn may_be_named(reach: &Reach, object: &Object) -> bool {
    let tags = object.custom().filter(|it| it.name == "accessibility");
    let mut given = tags
        .flat_map(|it| &it.children)
        .filter_map(|it| it.attribute("name"));
    let naming = [
        "label",
        "labelled-by",
        "description",
        "described-by",
        "hidden",
    ];
    let has_text = |it: &Object| {
        let is_in_popover = || {
            reach
                .layout
                .ancestors(it)
                .take_while(|it| it.index > object.index)
        };
        (it.class.is_none() || it.spec("label").is_some() && reach.may_have(it, &["label"]))
            && !is_in_popover().any(|it| it.is_a("GtkPopover"))
    };
    let properties: Vec<_> = NAMING
        .into_iter()
        .filter(|it| object.spec(it).is_some())
        .collect();
    let in_code = [
        "update_property",
        "update_relation",
        "accessible",
        "set_child",
    ];
    given.any(|name| naming.contains(&name.as_str()))
        || ["presentation", "none"].iter().any(|it| object.enum_is("accessible-role", it))
        || object.is_internal()
        // These name themselves.
        || ["GtkLinkButton", "GtkLockButton"].iter().any(|it| object.is_a(it))
        || reach.layout.descendants(object).any(has_text)
        || reach.may_have(object, &properties)
        || reach.code_may_use(object, &in_code)
}
