use super::{assert_says, object, property, reports, subclass};

const BOX: &str = "type ParentType = gtk::Box;";
const LEVEL: &str = "#[property(get, set, maximum = 11)] volume_level: Cell<u32>,";
const SIGNALS: &str = r#"fn signals() -> &'static [Signal] {
    static ALL: OnceLock<Vec<Signal>> = OnceLock::new();
    ALL.get_or_init(|| vec![Signal::builder("overflowed").param_types([u32::static_type()]).build()])
}"#;

fn dial() -> String {
    subclass("Dial", LEVEL, BOX, SIGNALS)
}

fn signal(name: &str) -> String {
    object("Dial", &format!(r#"<signal name="{name}" handler="f"/>"#))
}

fn setting(name: &str, value: &str) -> String {
    object("Dial", &property(name, value))
}

#[test]
fn a_subclass_gives_its_parent_and_its_properties() {
    let said = |name, value| reports(&setting(name, value), &dial(), &[]);
    assert_eq!(said("volume-level", "11") + &said("spacing", "2"), "");
    assert_says(
        &said("volume-levle", "1"),
        &["error", "mean `volume-level`"],
    );
    assert_says(&said("volume-level", "12"), &["error", "11"]);
    assert_says(&said("volume-level", "loud"), &["error", "`loud`"]);
}

#[test]
fn a_class_that_is_defined_twice_or_in_another_package_is_unknown() {
    let (layout, dial) = (setting("pitch", "1"), dial());
    assert_eq!(
        reports(&layout, "", &[("src/a.rs", &dial), ("src/b.rs", &dial)]),
        ""
    );
    assert_eq!(
        reports(
            &layout,
            "",
            &[("other/Cargo.toml", ""), ("other/a.rs", &dial)]
        ),
        ""
    );
}

#[test]
fn a_misspelt_class_is_reported() {
    let rust = subclass("MyGauge", "", BOX, "") + &subclass("MyRow", "", BOX, "");
    let said = |class| reports(&object(class, ""), &rust, &[]);
    assert_says(&said("MyGuage"), &["[unknown-class]", "mean `MyGauge`"]);
    assert_says(
        &said("MyWindow"),
        &["nothing in the crate defines the class `MyWindow`"],
    );
    assert_eq!(said("MyGauge") + &said("LibGauge"), "");
    for class in ["MyWindow", "MyGauges", "MyGauge2", "MyBow"] {
        assert_eq!(
            reports(&object(class, ""), &rust, &[("src/lib.rs", "")]),
            ""
        );
    }
    assert_eq!(
        reports(
            &object("MyGuage", ""),
            &(rust + r#"class!("MyGuage");"#),
            &[]
        ),
        ""
    );
}

#[test]
fn its_signals_are_those_that_it_lists_or_inherits() {
    for name in ["overflowed", "map", "notify::volume-level"] {
        assert_eq!(reports(&signal(name), &dial(), &[]), "");
    }
    assert_says(
        &reports(&signal("overflown"), &dial(), &[]),
        &["error[signal]", "mean `overflowed`"],
    );
    let view = r#"#[bind_all("view.ui")] struct Main;
        impl Main { #[on(overflown, after)] fn f(&self) {} }"#;
    let said = reports(&object("Dial", ""), view, &[("src/dial.rs", &dial())]);
    assert_says(&said, &["src/main.rs:2 error[signal]", "mean `overflowed`"]);
}

#[test]
fn a_list_that_is_not_all_in_sight_proves_nothing() {
    for (old, new) in [
        (r#"builder("overflowed")"#, "builder(OVERFLOWED)"),
        ("vec![", "vec![shared(), "),
        ("ALL.get_or_init(", "SHARED.get_or_init("),
        ("vec![", "vec![#[cfg(unix)] "),
        ("gtk::Box", "library::Knob"),
        (
            "gtk::Box;",
            "gtk::Box; type Interfaces = (library::Turnable,);",
        ),
    ] {
        assert_eq!(
            reports(&signal("turned"), &dial().replace(old, new), &[]),
            "",
            "{new}"
        );
    }
}

#[test]
fn interfaces_and_own_parents_add_their_members() {
    let editable = dial().replace(
        BOX,
        "type ParentType = gtk::Box; type Interfaces = (gtk::Editable,);",
    );
    let derived = subclass("Knob", LEVEL, BOX, SIGNALS)
        + &subclass("Dial", "", "type ParentType = knob::Knob;", "");
    for (rust, name, value, emitted) in [
        (editable, "width-chars", "2", "changed"),
        (derived, "volume-level", "2", "overflowed"),
    ] {
        assert_eq!(
            reports(&(setting(name, value) + &signal(emitted)), &rust, &[]),
            ""
        );
        assert_says(
            &reports(&setting("pitch", "1"), &rust, &[]),
            &["no property `pitch`"],
        );
        assert_says(
            &reports(&signal("turned"), &rust, &[]),
            &["no signal `turned`"],
        );
    }
}

#[test]
fn hand_written_properties_are_known_by_name() {
    let by_hand = |list: &str| {
        subclass(
            "Dial",
            "",
            BOX,
            &format!(
                "fn properties() -> Specs {{ static ALL: Lazy<Vec<ParamSpec>> = Lazy::new(|| {list}); ALL.as_ref() }}"
            ),
        )
    };
    let muted = by_hand(r#"vec![glib::ParamSpecBoolean::builder("muted").build()]"#);
    let inverted = r#"<object class="Dial" id="dial"/><object class="GtkLabel">
        <property name="visible" bind-source="dial" bind-property="muted" bind-flags="invert-boolean"/></object>"#;
    assert_eq!(reports(inverted, &muted, &[]), "");
    assert_says(
        &reports(&setting("mutde", "1"), &muted, &[]),
        &["mean `muted`"],
    );
    assert_eq!(reports(&setting("mutde", "1"), &by_hand("all()"), &[]), "");
}

#[test]
fn a_lookup_follows_a_property_to_the_class_that_it_holds() {
    let song = subclass("Song", "#[property(get)] title: RefCell<String>,", "", "");
    let tile = subclass(
        "Tile",
        "#[property(get)] song: RefCell<Option<song::Song>>,",
        BOX,
        "",
    );
    let said = |name, rust: &str| {
        let lookup = format!(
            r#"<binding name="label"><lookup name="{name}"><lookup name="song">tile</lookup></lookup></binding>"#
        );
        reports(
            &(object("GtkLabel", &lookup) + r#"<object class="Tile" id="tile"/>"#),
            &format!("{song} {rust}"),
            &[],
        )
    };
    assert_eq!(said("title", &tile), "");
    assert_says(
        &said("titel", &tile),
        &["Song has no property `titel`", "mean `title`"],
    );
    assert_eq!(said("titel", &tile.replace("song::", "library::")), "");
    assert_eq!(
        said(
            "titel",
            &format!("use library::Song; {}", tile.replace("song::", ""))
        ),
        ""
    );
}

#[test]
fn an_object_that_the_code_exposes_needs_no_id() {
    let layout = object("GtkListView", &property("model", "shared"));
    assert_says(
        &reports(&layout, "", &[]),
        &["no object has the id `shared`"],
    );
    assert_eq!(
        reports(
            &layout,
            r#"fn f() { builder.expose_object("shared", &model); }"#,
            &[]
        ),
        ""
    );
}

#[test]
fn a_class_view_is_a_class_with_the_properties_and_signals_of_its_fields() {
    let template = r#"<interface><template class="Dial" parent="GtkBox"/></interface>"#;
    let sources = [
        r#""dial.ui""#.to_owned(),
        format!("inline = {template:?}"),
        format!("inline = r#\"{template}\"#"),
    ];
    for source in sources {
        let rust = format!(
            "#[bind_all({source}, class)] struct Knob {{ #[property] level: State<u32>, #[signal] turned: Signal<Turn> }}"
        );
        let said = |layout: String| reports(&layout, &rust, &[("dial.ui", template)]);
        assert_eq!(
            said(setting("level", "1") + &setting("spacing", "1") + &signal("turned")),
            ""
        );
        assert_says(&said(setting("level", "high")), &["`high`"]);
        assert_says(&said(setting("levle", "1")), &["mean `level`"]);
        assert_says(&said(signal("truned")), &["mean `turned`"]);
        assert_says(&said(object("Dail", "")), &["mean `Dial`"]);
    }
}
