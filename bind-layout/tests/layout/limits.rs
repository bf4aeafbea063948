//! Input past a limit is refused, and input up to it overflows no stack.

use crate::{diagnose, object, property};
use bind_layout::{Options, limits};

fn names(objects: &str) -> Vec<&'static str> {
    let found = diagnose(
        &format!("<interface>{objects}</interface>"),
        &Options::default(),
    );
    found.iter().map(|it| it.name).collect()
}

#[test]
fn nesting() {
    let boxes =
        |depth| "<object class='GtkBox'><child>".repeat(depth) + &"</child></object>".repeat(depth);
    assert_eq!(names(&boxes(limits::DEPTH / 2 - 1)), [""; 0]);
    assert_eq!(names(&boxes(100_000)), ["limit"]);
    let depth = limits::DEPTH - 4;
    let lookups = "<lookup name='parent'>".repeat(depth) + "a" + &"</lookup>".repeat(depth);
    let label = format!(
        "<object class='GtkLabel' id='a'><binding name='mnemonic-widget'>{lookups}</binding></object>"
    );
    assert_eq!(names(&label), [""; 0]);
}

#[test]
fn nesting_inside_values() {
    let with = |class, name, value: String| names(&object(class, &property(name, &value)));
    assert_eq!(
        with("GtkButton", "action-target", "[".repeat(100_000)),
        ["value"]
    );
    assert_eq!(
        with(
            "GtkButton",
            "action-target",
            "@".to_owned() + &"a".repeat(100_000)
        ),
        ["value"]
    );
    assert_eq!(
        with("GtkButton", "tooltip-markup", "&lt;b>".repeat(100_000)),
        ["markup"]
    );
    assert_eq!(
        names(&object(
            "AdwBreakpoint",
            &format!("<condition>{}</condition>", "(".repeat(100_000))
        )),
        ["value"]
    );
}

#[test]
fn factories_in_factories() {
    let wrap = |inner: String, _| {
        let template = format!("<interface><template class='GtkListItem'/>{inner}</interface>");
        object(
            "GtkBuilderListItemFactory",
            &property(
                "bytes",
                &template.replace('&', "&amp;").replace('<', "&lt;"),
            ),
        )
    };
    assert_eq!(
        names(&(0..limits::FACTORY_DEPTH).fold(String::new(), wrap)),
        [""; 0]
    );
    assert_eq!(
        names(&(0..=limits::FACTORY_DEPTH).fold(String::new(), wrap)),
        ["limit"]
    );
}

#[test]
fn size() {
    assert_eq!(names(&" ".repeat(limits::SIZE)), ["limit"]);
    assert_eq!(names(&"<a/>".repeat(limits::NODES)), ["limit"]);
}

#[test]
fn entities_are_never_expanded() {
    let bomb =
        "<!DOCTYPE interface [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]><interface>&b;</interface>";
    assert_eq!(
        diagnose(bomb, &Options::default())[0].message,
        "GTK does not know the entity `&b;`"
    );
}
