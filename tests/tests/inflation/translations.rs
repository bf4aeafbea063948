//! Text is translated when it is inflated, as GtkBuilder translates it.

use gtk::glib;

use crate::support::{Find, compare::assert_same, compile, inflate, parse, raw, run};

const XML: &str = r#"<interface domain="inflation">
  <object class="GtkBox">
    <child><object class="GtkLabel" id="plain"><property name="label" translatable="yes">Open</property></object></child>
    <child><object class="GtkLabel" id="verb"><property name="label" translatable="yes" context="verb">Open</property></object></child>
    <child><object class="GtkLabel" id="kept"><property name="label">Open</property></object></child>
    <child><object class="GtkLabel" id="empty">
      <property name="label" translatable="yes"></property>
      <property name="width-chars" translatable="yes">10</property>
      <accessibility><property name="label" translatable="yes">Open</property></accessibility>
    </object></child>
    <child><object class="GtkScale"><marks><mark value="0" translatable="yes" context="verb">Open</mark></marks></object></child>
  </object>
  <object class="GtkStringList"><items><item translatable="yes">Open</item><item>Open</item></items></object>
  <object class="AdwMessageDialog"><responses><response id="open" translatable="yes">Open</response></responses></object>
  <menu id="menu"><item><attribute name="label" translatable="yes" context="verb">Open</attribute></item></menu>
</interface>"#;

/// A gettext catalogue of `messages`, which are sorted.
pub fn catalogue(messages: &[(&str, &str)]) -> Vec<u8> {
    let count = messages.len();
    let mut numbers = vec![0x9504_12de, 0, count, 28, 28 + 8 * count, 0, 0];
    let mut texts = Vec::new();
    for text in messages
        .iter()
        .map(|it| it.0)
        .chain(messages.iter().map(|it| it.1))
    {
        numbers.extend([text.len(), 28 + 16 * count + texts.len()]);
        texts.extend(text.bytes().chain([0]));
    }
    numbers
        .iter()
        .flat_map(|&it| (it as u32).to_le_bytes())
        .chain(texts)
        .collect()
}

#[test]
fn text_is_translated_by_domain_and_context() {
    run(|| {
        let layout = compile(&parse(XML), &Default::default());
        let label = |id| inflate(layout).find::<gtk::Label>(id).label();
        assert_eq!(label("plain"), "Open");

        let folder = tempfile::tempdir().unwrap();
        let language = folder.path().join("xx/LC_MESSAGES");
        let header = "Content-Type: text/plain; charset=UTF-8\n";
        let messages = [
            ("", header),
            ("10", "25"),
            ("Open", "Unshut"),
            ("verb\u{4}Open", "Unlatch"),
        ];
        std::fs::create_dir_all(&language).unwrap();
        std::fs::write(language.join("inflation.mo"), catalogue(&messages)).unwrap();
        raw::translate_from("inflation", folder.path().to_str().unwrap());
        if glib::dgettext(Some("inflation"), "Open") == "Open" {
            return eprintln!("skipped: gettext needs a locale, such as en_US.UTF-8");
        }

        assert_eq!(
            ["plain", "verb", "kept", "empty"].map(label),
            ["Unshut", "Unlatch", "Open", ""]
        );
        assert_eq!(
            inflate(layout).find::<gtk::Label>("empty").width_chars(),
            25
        );
        assert_same("translations", XML);
    });
}
