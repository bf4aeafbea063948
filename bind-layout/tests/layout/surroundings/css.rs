use super::App;
use bind_layout::{Options, Severity, Version, css};

fn found(sheet: &str, options: &Options) -> Vec<String> {
    let found = css::check(sheet, "style.css", options).into_iter();
    found
        .map(|it| format!("{}: {}: {}", it.place, it.severity, it.message))
        .collect()
}

#[test]
fn a_mistake_has_its_line() {
    for (sheet, expected) in [
        (
            "\u{feff}a {\r\n  font-wieght: bold;\r\n}",
            "2:3: error: GTK has no CSS property `font-wieght`",
        ),
        (
            "@media (a: b) { a { width: 0 } }",
            "1:21: error: GTK has no CSS property `width`",
        ),
        (
            "a { color: red\n margin: 0 }",
            "2:2: error: the value of `color` runs on into this",
        ),
        ("a { }\n/* open", "2:1: error: this comment is never closed"),
        (
            "a { color: red;\nb { margin: 0 }",
            "1:3: error: this `{` is never closed",
        ),
    ] {
        assert_eq!(
            found(sheet, &Options::default()),
            [format!("style.css:{expected}")]
        );
    }
    let deep = found(&"(".repeat(100_000), &Options::default());
    assert_eq!(deep.len(), 1);
}

#[test]
fn a_property_that_is_too_new_is_a_warning() {
    let (sheet, mut options) = (":root { --gap: a:b; }", Options::default());
    assert_eq!(found(sheet, &options), [""; 0]);
    options.gtk = Version {
        major: 4,
        minor: 14,
    };
    assert!(found(sheet, &options)[0].contains("warning: `--gap` needs GTK 4.16"));
}

#[test]
fn only_the_sheets_that_gtk_gets_are_checked() {
    let list = "<gresources><gresource><file>listed.css</file><file>web.css</file></gresource></gresources>";
    let wrong = ".a { display: none }";
    let app = App::with(&[
        ("data/app.gresource.xml", list),
        ("data/listed.css", wrong),
        ("data/web.css", "body { display: none }"),
        ("docs/site.css", wrong),
        ("src/bound.css", wrong),
        ("src/included.css", wrong),
    ]);
    let app = app
        .and_code("bind_resource src/bound.css")
        .and_code("included.css");
    let options = app.options();
    let project = options.project.as_ref().unwrap();
    let found = project.check_style_sheets(&options, true);
    let found = Vec::from_iter(found.iter().map(|it| (&*it.place.path, it.severity)));
    let expected = [
        ("data/listed.css", Severity::Warning),
        ("src/bound.css", Severity::Error),
        ("src/included.css", Severity::Warning),
    ];
    assert_eq!(found, expected);
    assert_eq!(project.check_style_sheets(&options, false).len(), 2);
}
