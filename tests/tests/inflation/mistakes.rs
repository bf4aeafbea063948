//! What the build cannot see of an application's class is a critical with its place.

use bind_core::testing::take_logs;
use gtk::glib;
use gtk::prelude::*;

use crate::support::{Find, NEEDS_BUILDER, inflate, layout, raw, run};

/// Inflates an `AppMeter`, with `contents` on line 2, twice.
fn criticals(contents: &str) -> Vec<String> {
    if glib::Type::from_name("AppMeter").is_none() {
        raw::subclass("AppMeter", gtk::Box::static_type());
    }
    let xml = format!(
        r#"<object class="GtkAdjustment" id="range"/><object class="AppMeter" id="meter">
           {contents}
           <property name="homogeneous">true</property></object>"#
    );
    let layout = layout(&xml, &[]);
    for _ in 0..2 {
        assert!(
            inflate(layout).find::<gtk::Box>("meter").is_homogeneous(),
            "the rest is built"
        );
    }
    let logs = take_logs().into_iter();
    logs.inspect(|log| assert_eq!(log.level, glib::LogLevel::Critical))
        .map(|log| log.message)
        .collect()
}

#[test]
fn each_mistake_is_logged_once_with_its_line() {
    run(|| {
        for (contents, message) in [
            (
                r#"<property name="levle">1</property>"#,
                "AppMeter has no property `levle`",
            ),
            (
                r#"<property name="spacing">wide</property>"#,
                "`wide` is not a valid value for the property `spacing`",
            ),
            (
                r#"<property name="spacing">-4</property>"#,
                "`-4` is out of range for the property `spacing`",
            ),
            (
                r#"<property name="halign">77</property>"#,
                "`77` is out of range for the property `halign`",
            ),
            (
                r#"<child><object class="GtkLabel"><layout><property name="row">1</property></layout></object></child>"#,
                "a GtkBoxLayout has no layout properties",
            ),
            (
                r#"<property name="scale-factor">2</property>"#,
                "the property `scale-factor` of AppMeter is read-only",
            ),
            (
                r#"<property name="layout-manager">rnage</property>"#,
                "no object has the id `rnage`",
            ),
            (
                r#"<property name="layout-manager">range</property>"#,
                "the property `layout-manager` takes a GtkLayoutManager, not a GtkAdjustment",
            ),
            (
                r#"<property name="spacing" bind-source="range" bind-property="valeu"/>"#,
                "GtkAdjustment has no property `valeu`",
            ),
            (
                r#"<binding name="spacing"><lookup name="levle">meter</lookup></binding>"#,
                "AppMeter has no property `levle`",
            ),
            (
                r#"<signal name="filled" handler="on_filled"/>"#,
                "AppMeter has no signal `filled`",
            ),
            (
                r#"<child internal-child="needle"><object class="GtkLabel"/></child>"#,
                "there is no internal child `needle`",
            ),
            (
                r#"<child><object class="AppNeedle"><style><class name="thin"/></style><child><object class="GtkLabel"/></child></object></child>"#,
                "no type `AppNeedle` is registered",
            ),
        ] {
            let logged = criticals(contents);
            assert!(
                logged.len() == 1 && logged[0].starts_with(&format!("test.ui:2: {message}")),
                "{contents}: {logged:?}"
            );
        }
    });
}

#[test]
fn a_correct_use_of_an_applications_class_is_silent() {
    run(|| {
        assert_eq!(
            criticals(r#"<property name="spacing">4</property>"#),
            [""; 0]
        )
    });
}

#[test]
fn a_refusal_of_gtk_builder_has_its_line_too() {
    run(|| {
        inflate(layout(
            &format!("{NEEDS_BUILDER}\n\n<object class=\"AppDial\"/>"),
            &[],
        ));
        let logged = take_logs();
        assert!(
            logged[0]
                .message
                .starts_with("test.ui:3: Invalid object type 'AppDial'"),
            "{logged:?}"
        );
    });
}
