//! Classes of other libraries are checked where their GIR is installed.

use crate::{Folder, layout};

const GIR: &str = r#"<repository><include name="Gtk" version="4.0"/><namespace name="Dial">
<enumeration name="Face" glib:type-name="DialFace">
  <member name="dark_steel" value="1" c:identifier="DIAL_FACE_DARK_STEEL" glib:nick="dark-steel"/>
</enumeration>
<class name="Base" parent="Gtk.Widget" abstract="1" glib:type-name="DialBase">
  <property name="face" writable="1"><type name="Face"/></property>
</class>
<class name="Knob" parent="Base" glib:type-name="DialKnob">
  <implements name="Gtk.Orientable"/>
  <property name="turns"><type name="gint"/></property>
  <property name="grip" writable="1"><type name="Rubber.Grip"/></property>
</class>
</namespace></repository>"#;

fn is_refused(class: &str, name: &str, value: &str, gir_folder: &str) -> bool {
    let folder = Folder::with(&[
        ("gir/Dial-1.gir", GIR),
        ("a.ui", &layout(class, name, value)),
    ]);
    folder
        .run_with(&[("GI_GIR_PATH", gir_folder)], &["check"])
        .code
        == 1
}

#[test]
fn what_the_gir_allows_is_accepted() {
    for (name, value) in [
        ("face", "dark-steel"),
        ("orientation", "vertical"),
        ("halign", "end"),
        ("grip", "any"),
    ] {
        assert!(!is_refused("DialKnob", name, value, "gir"), "{name}");
    }
}

#[test]
fn mistakes_are_found_only_with_the_gir() {
    for (class, name, value) in [
        ("DialKnob", "fase", "1"),
        ("DialKnob", "face", "brass"),
        ("DialKnob", "turns", "1"),
        ("DialKnob", "halign", "up"),
        ("DialBase", "face", "1"),
    ] {
        assert!(
            is_refused(class, name, value, "gir") && !is_refused(class, name, value, ""),
            "{name}"
        );
    }
}
