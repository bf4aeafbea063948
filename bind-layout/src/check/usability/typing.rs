//! Inputs that cannot be typed in, and typed text that cannot be shown.

use super::{Problem, Reach, unusable};
use crate::Object;
use crate::check::properties::is_read_as_markup;
use crate::model::Expression;
use bind_table::markup::read_as_markup;

fn takes_typing(object: &Object) -> bool {
    (object.is_a("GtkEditable") || object.is_a("GtkTextView"))
        && object.flag("editable") != Some(false)
}

pub(super) fn input_without_focus(reach: &Reach, object: &Object) -> Option<Problem> {
    let off = object.property_text("can-focus")?;
    object.flag("can-focus").filter(|can| !can)?;
    let input = reach
        .layout
        .descendants(object)
        .find(|it| takes_typing(it))?;
    (!reach.may_change(object, "can-focus")).then_some(())?;
    let class = &input.class_name;
    let message = format!("with `can-focus` off here, nobody can type in the {class} inside");
    let help = "remove it; `focusable` is what keeps the focus off one widget alone";
    unusable(off.location, message, help)
}

/// Text that the user types is no markup: one `&` blanks the label.
pub(super) fn typed_markup(reach: &Reach, object: &Object) -> impl Iterator<Item = Problem> {
    let bound = object.properties().filter_map(|property| {
        let binding = property.binding.as_ref()?;
        Some((&property.name, &binding.source, &binding.property))
    });
    let looked_up = object.bindings().filter_map(|binding| {
        let Expression::Lookup(lookup) = &*binding.expression else {
            return None;
        };
        let source = match lookup.of.as_deref() {
            Some(Expression::Constant(source)) => &source.text,
            Some(_) => return None,
            None => binding.object.as_ref()?,
        };
        Some((&binding.name, source, &lookup.name))
    });
    bound.chain(looked_up).filter_map(|(target, id, property)| {
        let source = reach
            .layout
            .object(id.trim())
            .filter(|_| *property == "text")?;
        let is_typed = source.is_a("GtkEntryBuffer")
            || source.is_a("GtkTextBuffer")
            || takes_typing(source) && source.spec("adjustment").is_none();
        (is_typed && is_read_as_markup(object, target)).then_some(())?;
        let spec = object.spec(target)?;
        let switch = read_as_markup(spec.owner.name(), spec.name)?.switch();
        (!switch.is_some_and(|it| reach.may_change(object, it))).then_some(())?;
        let message = format!(
            "`{target}` is read as markup, so it fails once the user types `&` or `<` in `{id}`"
        );
        let help = match switch {
            Some(switch) => format!("set `{switch}` to false"),
            None => "escape the text, in a `<closure>` or in code".into(),
        };
        unusable(target.location, message, help)
    })
}
