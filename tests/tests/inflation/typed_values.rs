//! The build converts values by the catalogue, which has to agree with every GTK that runs them.

use bind_layout::catalogue::{self, Enumeration, ValueType};
use bind_layout::plan;
use gtk::{glib, prelude::*};

use crate::support::{parse, run};

/// Those of `written` that the table of `objects` still has as text.
fn left_as_text<'a>(objects: &str, written: &[&'a str]) -> Vec<&'a str> {
    let layout = parse(&format!("<interface>{objects}</interface>"));
    let options = plan::Options {
        drop_in: true,
        ..plan::Options::default()
    };
    let table = plan::table(&layout, &options);
    let is_left = |text: &&str| table.split('\0').any(|word| word == *text);
    written.iter().copied().filter(is_left).collect()
}

#[test]
fn a_table_has_text_only_where_the_build_cannot_know_the_value() {
    let objects = r#"
      <template class="AppForm" parent="GtkBox"><property name="spacing">0x1</property></template>
      <object class="AppMeter"><property name="level">0x2</property></object>
      <object class="GtkColorButton"><property name="rgba">teal</property></object>
      <object class="GtkGrid"><child><object class="GtkEntry">
        <property name="width-chars" translatable="yes">0x3</property>
        <property name="max-length">0x4</property>
        <property name="xalign">.5</property>
        <property name="visibility">No</property>
        <property name="halign">center</property>
        <property name="input-hints">emoji|private</property>
        <binding name="margin-top"><constant type="gint">0x5</constant></binding>
        <layout><property name="row">0x6</property></layout>
        <attributes><attribute name="weight" value="bold"/></attributes>
        <accessibility><state name="busy">Yes</state></accessibility>
      </object></child></object>"#;
    let text = ["0x1", "0x2", "teal", "0x3"];
    let typed = [
        "0x4",
        ".5",
        "No",
        "center",
        "emoji|private",
        "0x5",
        "0x6",
        "bold",
        "Yes",
    ];
    assert_eq!(left_as_text(objects, &[&text[..], &typed].concat()), text);
}

#[test]
fn the_installed_gtk_has_the_catalogues_types_and_numbers() {
    run(|| {
        let (builder, mut checked) = (gtk::Builder::new(), 0);
        let beside_properties = [
            "GtkAccessibleProperty",
            "GtkAccessibleRelation",
            "GtkAccessibleState",
            "AdwResponseAppearance",
            "PangoUnderline",
        ];
        for name in beside_properties {
            let known = catalogue::enumeration(name).unwrap();
            checked += check_numbers(builder.type_from_name(name), known);
        }
        for class in catalogue::classes() {
            let type_ = builder.type_from_name(class.name());
            let is_class = type_.is_a(glib::Type::OBJECT) && !class.is_interface();
            let Some(installed) = is_class
                .then(|| glib::Class::<glib::Object>::from_type(type_))
                .flatten()
            else {
                continue;
            };
            for property in class.properties().filter(|it| it.is_writable()) {
                let (Some(found), known) = (
                    installed.find_property(property.name),
                    property.value_type(),
                ) else {
                    continue;
                };
                if !matches!(known, ValueType::Object(_) | ValueType::Other(_)) {
                    assert_eq!(
                        found.value_type().name(),
                        known.name(),
                        "{}:{}",
                        class.name(),
                        property.name
                    );
                }
                if let (ValueType::Enum(it) | ValueType::Flags(it), true) =
                    (known, property.owner.name() == class.name())
                {
                    checked += check_numbers(found.value_type(), it);
                }
            }
        }
        assert!(checked > 500, "only {checked} numbers were compared");
    });
}

/// Returns how many of the members are installed.
fn check_numbers(type_: glib::Type, enumeration: &Enumeration) -> usize {
    let installed = |nick| match glib::EnumClass::with_type(type_) {
        Some(class) => Some(class.value_by_nick(nick)?.value() as u32),
        None => Some(
            glib::FlagsClass::with_type(type_)?
                .value_by_nick(nick)?
                .value(),
        ),
    };
    let members = enumeration.values().iter();
    members
        .filter_map(|it| Some((it, installed(it.nick)?)))
        .inspect(|(it, number)| assert_eq!(*number, it.number as u32, "{type_}: {}", it.nick))
        .count()
}
