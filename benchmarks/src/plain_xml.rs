//! Layouts for the contenders that have no subclass.

/// A template's XML as that of a plain object, which GtkBuilder can build with no subclass.
pub fn without_template(xml: &str) -> Option<String> {
    let layout = bind_layout::Layout::from_text(xml, "", None).ok()?;
    let Some(template) = layout.template() else {
        return Some(xml.to_owned());
    };
    let (name, parent) = (&template.class_name, template.parent_class.as_ref()?);
    let (before, rest) = xml.split_at_checked(template.location.start)?;
    let (inside, after) = rest.split_once('>')?.1.rsplit_once("</template>")?;
    let xml = format!(r#"{before}object class="{parent}" id="{name}">{inside}</object>{after}"#);
    Some(xml.replace(&format!(r#"type="{name}""#), &format!(r#"type="{parent}""#)))
}
