//! Schemas are read, compiled by GLib, and held against properties.

use crate::skip;
use bind_layout::schema::{SchemaFile, Values};
use bind_layout::{Fault, catalogue};
use std::{env, fs, path::Path};

const SIDES: &str =
    "<enum id='org.x.Side'><value nick='left' value='1'/><value nick='top' value='0x10'/></enum>";

fn schema(keys: &str) -> String {
    format!("<schema id='org.x' path='/org/x/'>\n{keys}\n</schema>")
}

/// Reads the first file, with the others beside it.
fn read(files: &[(&str, &str)]) -> Result<SchemaFile, Fault> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let text = format!("\u{feff}<schemalist>\r\n{text}</schemalist>");
        fs::write(folder.path().join(name), text).unwrap();
    }
    SchemaFile::read(&folder.path().join(files[0].0), files[0].0)
}

#[test]
fn what_glib_refuses_is_an_error_with_its_line() {
    for key in [
        "<key name='a' type='b'><default>True</default></key>",
        "<key name='a' type='i'><range min='1' max='2'/><default>3</default></key>",
        "<key name='a_b' type='s'><default>'@NAME@'</default></key>",
        "<key name='a' enum='org.x.Sied'><default>'left'</default></key>",
        "<key name='a' flags='org.x.Side'><default>[]</default></key>",
    ] {
        let fault = read(&[("a.gschema.xml", &format!("{SIDES}{}", schema(key)))]).unwrap_err();
        let words = fault
            .message
            .strip_prefix("a.gschema.xml:3 does not compile: ");
        assert!(words.is_some_and(|it| it.len() > 10), "{fault}");
    }
}

#[test]
fn what_a_later_step_of_the_build_supplies_is_a_warning() {
    for (text, says) in [
        (
            schema("<key name='a' type='b'><default>@DEVEL@</default></key>"),
            "`@DEVEL@`",
        ),
        ("<schema id='@ID@' path='@PATH@'/>".into(), "`@PATH@`"),
        (
            schema("<key name='a' enum='org.x.Made'><default>'b'</default></key>"),
            "`org.x.Made`",
        ),
    ] {
        let warning = read(&[("a.gschema.xml.in", &text)])
            .unwrap()
            .compiled
            .unwrap_err();
        assert!(
            warning.name == "not-embedded" && warning.message.contains(says),
            "{warning}"
        );
    }
}

#[test]
fn enums_and_base_schemas_come_from_the_files_beside_it() {
    let own = "<schema id='org.x' path='/x/' extends='org.base'><override name='side'>'top'</override></schema>";
    let base = "<schema id='org.base'><key name='side' enum='org.x.Side'><default>'left'</default></key></schema>";
    let file = read(&[
        ("a.gschema.xml", own),
        ("b.gschema.xml", base),
        ("c.enums.xml", SIDES),
        ("unrelated.gschema.xml", "<schema id='wrong' path='no'/>"),
    ])
    .unwrap();
    assert!(file.compiled.unwrap().starts_with(b"GVariant"));
    assert_eq!((file.files.len(), file.schemas.len()), (3, 1));
    let key = file.schemas[0].key("side").unwrap();
    assert_eq!((&*key.variant_type, &*key.default), ("s", "'top'"));
    assert_eq!(
        key.values,
        Values::Enum(vec![("left".into(), 1), ("top".into(), 16)])
    );
}

#[test]
fn a_property_must_take_each_value_that_the_key_names() {
    let choices = "<choices><choice value='word'/><choice value='line'/></choices>";
    let cases = [
        ("type='i'", "0", "", "GtkDropDown selected", ""),
        (
            "type='u'",
            "uint32 7",
            "<range max='9'/>",
            "GtkWindow default-width",
            "",
        ),
        (
            "type='d'",
            "0.5",
            "<range min='0' max='1'/>",
            "GtkLabel xalign",
            "",
        ),
        ("type='s'", "\"word\"", "", "GtkTextView wrap-mode", ""),
        ("enum='org.x.Side'", "'top'", "", "GtkNotebook tab-pos", ""),
        ("enum='org.x.Side'", "'top'", "", "GtkLabel label", ""),
        ("type='as'", "['emoji']", "", "GtkEntry input-hints", ""),
        (
            "type='i'",
            "-1",
            "",
            "GtkDropDown selected",
            "default of the key `a` is -1",
        ),
        (
            "type='x'",
            "@x 0x100000000",
            "",
            "GtkPaned position",
            "nothing above 2147483647",
        ),
        (
            "type='i'",
            "0",
            "<range min='-2'/>",
            "GtkWindow default-width",
            "minimum",
        ),
        (
            "type='d'",
            "1.0",
            "<range min='0' max='100'/>",
            "GtkWidget opacity",
            "maximum",
        ),
        (
            "type='s'",
            "'wrod'",
            "",
            "GtkTextView wrap-mode",
            "did you mean `word`?",
        ),
        (
            "type='s'",
            "'word'",
            choices,
            "GtkTextView wrap-mode",
            "can be `line`",
        ),
        (
            "enum='org.x.Side'",
            "'left'",
            "",
            "GtkLabel justify",
            "can be `top`",
        ),
        (
            "type='as'",
            "['emoji', 'loud']",
            "",
            "GtkEntry input-hints",
            "can be `loud`",
        ),
        ("type='b'", "true", "", "GtkLabel label", "has the type `b`"),
    ];
    for (kind, default, limits, property, says) in cases {
        let key = format!("<key name='a' {kind}>{limits}<default>{default}</default></key>");
        let file = read(&[("a.gschema.xml", &format!("{SIDES}{}", schema(&key)))]).unwrap();
        let (class, property) = property.split_once(' ').unwrap();
        let property = catalogue::class(class).unwrap().property(property).unwrap();
        match file.schemas[0].keys[0].fits(property) {
            Ok(()) => assert_eq!(says, "", "{key}"),
            Err(fault) => assert!(
                !says.is_empty() && fault.to_string().contains(says),
                "{key}: {fault}"
            ),
        }
    }
}

fn count_schemas_below(folder: &Path) -> usize {
    let count = |path: &Path| match path.to_str().unwrap() {
        _ if path.is_dir() => count_schemas_below(path),
        name if name.contains(".gschema.xml") => {
            SchemaFile::read(path, name).unwrap().schemas.len()
        }
        _ => 0,
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|it| count(&it.unwrap().path()))
        .sum()
}

#[test]
fn no_schema_of_the_corpus_is_refused() {
    let Some(corpus) = env::var_os("BIND_CORPUS") else {
        return skip("BIND_CORPUS is not set");
    };
    assert!(count_schemas_below(Path::new(&corpus)) > 0);
}
