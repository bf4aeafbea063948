//! A file reads the same however it was saved.

use bind_layout::{Layout, Options, check};
use std::fs;

const CLEAN: &str = "<?xml version='1.0' encoding='UTF-8'?>
<interface>
  <object class='GtkLabel' id='größe'>
    <property name='label'>A &amp; é
b</property>
    <property name='xalign'>7</property>
  </object>
</interface>
";

fn load(bytes: impl AsRef<[u8]>) -> Result<Layout, Vec<bind_layout::Diagnostic>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my größe.ui");
    fs::write(&path, bytes).unwrap();
    Layout::from_file(&path, "my größe.ui", None)
}

#[test]
fn each_form_gives_the_same_text_and_the_right_line() {
    for (text, line) in [
        (CLEAN.to_owned(), 6),
        (format!("\u{feff}{CLEAN}"), 6),
        (CLEAN.replace('\n', "\r\n"), 6),
        (CLEAN.replace('\n', "\r"), 6),
        (format!("\n\n{CLEAN}"), 8),
        (CLEAN.replace(">\n", ">").replace("\nb", "&#10;b"), 1),
        (
            CLEAN.replace("A &amp; é", "<![CDATA[A & ]]>&#xE9;<!-- a -- b -->"),
            6,
        ),
        (
            CLEAN.replace(
                "<interface>",
                "<!DOCTYPE interface [<!ELEMENT a ANY>]><interface >",
            ),
            6,
        ),
    ] {
        let layout = load(&text).unwrap();
        assert_eq!(
            *layout
                .object("größe")
                .unwrap()
                .property_text("label")
                .unwrap(),
            "A & é\nb"
        );
        let lines: Vec<_> = check(&layout, &Options::default())
            .iter()
            .map(|it| it.place.line)
            .collect();
        assert_eq!(lines, [line], "{text:?}");
        assert!(layout.xml().starts_with("<?xml"));
    }
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let latin_1: Vec<_> = CLEAN.chars().map(|character| character as u8).collect();
    let errors = load(latin_1).unwrap_err();
    assert_eq!((errors[0].name, errors[0].place.line), ("encoding", 3));
    let utf_16: Vec<_> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(load(utf_16).unwrap_err()[0].to_string().contains("UTF-8"));
}

#[test]
fn a_file_of_another_kind_is_not_told_to_lose_its_text() {
    let said = |text| load(text).unwrap_err()[0].to_string();
    for text in ["label { color: red; }", "using Gtk 4.0;"] {
        assert!(said(text).contains("is not XML") && said(text).contains(".blp"));
    }
    assert!(said("<interface/> x").contains("remove it"));
}
