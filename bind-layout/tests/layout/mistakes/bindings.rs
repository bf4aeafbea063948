//! Bindings and expressions.

use super::{accepts, reports};
use crate::object;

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
