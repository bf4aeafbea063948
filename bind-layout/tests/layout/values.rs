//! Texts become the values that GtkBuilder makes of them.

use bind_layout::catalogue::ValueType;
use bind_layout::value::{self, Value, variant};
use bind_layout::{check_accelerator, check_action_name};

fn parse(type_name: &str, text: &str) -> Option<Value> {
    value::parse(ValueType::named(type_name).unwrap(), text)
        .ok()
        .map(|parsed| parsed.value)
}

#[test]
fn numbers_are_read_as_c_reads_them() {
    for (text, number) in [
        ("010", 8),
        ("0x1F", 31),
        (" -3 ", -3),
        ("1.9", 1),
        ("09", 0),
        ("4294967297", 1),
    ] {
        assert_eq!(parse("gint", text), Some(Value::Int(number)), "{text}");
    }
    assert_eq!(parse("guint", "-1"), Some(Value::UInt(u32::MAX.into())));
    for (text, number) in [
        (".5", 0.5),
        ("1e2", 100.0),
        ("1,5", 1.0),
        ("2e", 2.0),
        ("0x1.8p1", 3.0),
    ] {
        assert_eq!(
            parse("gdouble", text),
            Some(Value::Double(number)),
            "{text}"
        );
    }
    for (type_name, text) in [
        ("gint", ""),
        ("gint", "9223372036854775808"),
        ("gdouble", "."),
        ("gdouble", "1e999"),
    ] {
        assert_eq!(parse(type_name, text), None, "{text}");
    }
}

#[test]
fn booleans_enums_and_flags_have_several_spellings() {
    for text in ["1", "y", "T", "Yes", "TRUE"] {
        assert_eq!(parse("gboolean", text), Some(Value::Bool(true)));
    }
    assert_eq!(parse("gboolean", " true"), None);
    for text in ["end", "GTK_ALIGN_END", "2"] {
        assert_eq!(parse("GtkAlign", text), Some(Value::Enum(2)));
    }
    assert_eq!(
        parse("GBindingFlags", "sync-create | G_BINDING_BIDIRECTIONAL|"),
        Some(Value::Flags(3))
    );
}

#[test]
fn the_type_of_a_variant_is_inferred() {
    for (text, expected) in [
        ("2", Some("i")),
        ("'a\\'b'", Some("s")),
        ("[1, 2.5]", Some("ad")),
        ("(true, @ay [])", Some("(bay)")),
        ("{'a': <1>}", Some("a{sv}")),
        ("[3, nothing]", Some("ami")),
        ("int64 3000000000", Some("x")),
        ("3000000000", None),
        ("(1)", None),
        ("[]", None),
        ("[1, 'a']", None),
        ("word", None),
    ] {
        assert_eq!(
            variant::type_of(text, None).ok().as_deref(),
            expected,
            "{text}"
        );
    }
}

#[test]
fn accelerators_and_action_names() {
    for text in ["<Control>s", "<ctrl><SHIFT>Page_Up", "F11", "XF86AudioPlay"] {
        assert_eq!(check_accelerator(text), Ok(()));
    }
    for (text, help) in [
        ("<Control>+", "`plus`"),
        ("<Shfit>a", "`Shift`"),
        ("escape", "`Escape`"),
        ("Ctrl+S", "<Control>"),
    ] {
        assert!(
            check_accelerator(text)
                .unwrap_err()
                .help
                .unwrap()
                .contains(help),
            "{text}"
        );
    }
    assert_eq!(check_action_name("win.save-as"), Ok(()));
    assert!(
        ["save", "win.", "win.save_as", "win.open::a"]
            .iter()
            .all(|it| check_action_name(it).is_err())
    );
}
