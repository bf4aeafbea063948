//! Messages, as the user reads them.

use crate::diagnose;
use bind_layout::{Options, Warning};
use expect_test::expect;

fn rendered(xml: &str) -> String {
    diagnose(xml, &Options::default())
        .iter()
        .map(|it| format!("{it}\n"))
        .collect()
}

#[test]
fn a_message_gives_the_place_the_line_and_the_fix() {
    let xml = "<interface>\n\t<object class='GtkEntry'>\n\t\t<!-- é --><property name='txet'/>\n</object></interface>";
    expect![[r#"
        GtkEntry has no property `txet`
         --> test.ui:3:29
          |
        3 | <!-- é --><property name='txet'/>
          |                           ^^^^
        help: did you mean `text`?
    "#]]
    .assert_eq(&rendered(xml));
}

#[test]
fn a_minified_line_is_clipped_around_the_place() {
    let others = "<object class='GtkBox'/>".repeat(50);
    expect![[r#"
        there is no class `GtkBx`
         --> test.ui:1:1227
          |
        1 | …kBox'/><object class='GtkBox'/><object class='GtkBox'/><object class='GtkBx'/><object class='GtkBox'/><object class='GtkBox'/><object class=…
          |                                                                        ^^^^^
        help: did you mean `GtkBox`?
    "#]].assert_eq(&rendered(&format!("<interface>{others}<object class='GtkBx'/>{others}</interface>")));
}

#[test]
fn malformed_xml_is_explained() {
    let all = [
        "",
        "<ui/>",
        "<interface><object class=GtkBox/></interface>",
        "<interface><object class='GtkBox'></interface>",
        "<interface>A & B</interface>",
        "<interface>&nbsp;</interface>",
        "<interface><!-- unfinished",
        "<interface>",
    ];
    expect![[r#"
        expected `<interface>`, found nothing
         --> test.ui:1:1
        help: a layout is one `<interface>` element
        expected `<interface>`, found `<ui>`
         --> test.ui:1:2
          |
        1 | <ui/>
          |  ^^
        help: a layout is one `<interface>` element
        the value of `class` has no quotes
         --> test.ui:1:26
          |
        1 | <interface><object class=GtkBox/></interface>
          |                          ^
        help: put it in `"`
        `</interface>` does not close the open `<object>`
         --> test.ui:1:37
          |
        1 | <interface><object class='GtkBox'></interface>
          |                                     ^^^^^^^^^
        help: close that with `</object>`
        `&` does not begin an entity here
         --> test.ui:1:14
          |
        1 | <interface>A & B</interface>
          |              ^
        help: write `&amp;` for an ampersand
        GTK does not know the entity `&nbsp;`
         --> test.ui:1:12
          |
        1 | <interface>&nbsp;</interface>
          |            ^
        help: write the character itself or its number, as in `&#160;`: GTK expands only `&lt;`, `&gt;`, `&amp;`, `&quot;` and `&apos;`
        this comment is never closed
         --> test.ui:1:12
          |
        1 | <interface><!-- unfinished
          |            ^^
        help: close it with `-->`
        `<interface>` is never closed
         --> test.ui:1:2
          |
        1 | <interface>
          |  ^^^^^^^^^
        help: close it with `</interface>`
    "#]].assert_eq(&all.map(rendered).concat());
}

#[test]
fn quoted_text_cannot_break_the_line_or_drive_the_terminal() {
    let found = diagnose(
        "<interface><object class='Gtk&#10;\u{1b}[2J'/></interface>",
        &Options::default(),
    );
    assert_eq!(found[0].message, "there is no class `Gtk\\n\\u{1b}[2J`");
    assert!(!found[0].place.excerpt.contains('\u{1b}'));
}

#[test]
fn the_manual_lists_every_warning() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/checks.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    for name in Warning::NAMES {
        assert!(manual.contains(&format!("| `{name}` |")), "{name}");
    }
}
