//! A table can be loaded at run time, from text that may be anything.

use bind_layout::{Layout, plan};
use bind_table::{Action, Literal, Malformed, Table, Value};

fn encoded() -> &'static str {
    let xml = r#"<interface domain="shop"><object class="GtkLabel" id="price">
      <property name="xalign">0.1</property>
      <property name="label"></property>
    </object></interface>"#;
    let layout = Layout::from_text(xml, "price.ui", None).unwrap();
    plan::table(&layout, &plan::Options::default()).leak()
}

#[test]
fn a_table_reads_back_as_it_was_written() {
    let table = Table::decode(encoded()).unwrap();
    assert_eq!(table.encode(), encoded());
    assert_eq!(table.domain.as_deref(), Some("shop"));
    let Action::New { class, properties } = &table.parts[0].steps[0].action else {
        panic!("{table:?}");
    };
    assert_eq!(class, "GtkLabel");
    let values = [Literal::Double(0.1), Literal::String("".into())];
    let values = values.map(|value| Value::Literal { value, named: None });
    assert_eq!(
        Vec::from_iter(properties.iter().map(|it| it.value.clone())),
        values
    );
}

#[test]
fn text_that_is_cut_short_or_goes_on_or_has_an_unknown_step_is_refused() {
    let text = encoded();
    for end in 0..text.len() {
        assert_eq!(Table::decode(&text[..end]), Err(Malformed));
    }
    assert_eq!(
        Table::decode(text.replace("New", "Old").leak()),
        Err(Malformed)
    );
    assert_eq!(Table::decode(format!("{text}0\0").leak()), Err(Malformed));
}
