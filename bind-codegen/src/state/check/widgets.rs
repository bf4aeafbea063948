//! The targets that only widgets have: style classes, accessible attributes and groups of buttons.

use bind_layout::{
    catalogue,
    takes::{Items, Takes, group_of},
};

use super::targets::{Bound, Named, dashed};
use crate::{
    model::Name,
    report::{Report, nearest, refuse, with_help},
    state::target::Target,
};

const ACCESSIBLE: [&str; 3] = [
    "GtkAccessibleProperty",
    "GtkAccessibleState",
    "GtkAccessibleRelation",
];

fn may_be(object: &Named<'_>, class: &str) -> bool {
    (object.found).is_none_or(|(context, it)| context.subject(it).is_a(class) != Some(false))
}

fn expect_widget(object: &Named<'_>, at: &Name) -> syn::Result<()> {
    match may_be(object, "GtkWidget") {
        true => Ok(()),
        false => refuse(at, format!("{} is not a widget", object.shown)),
    }
}

pub fn style_class(widget: Named<'_>, name: &Name) -> syn::Result<Bound> {
    if name.text.is_empty()
        || name
            .text
            .contains(|it: char| it == '.' || it.is_whitespace())
    {
        return refuse(name, "name one style class, without a dot or spaces");
    }
    expect_widget(&widget, name)?;
    let shown = format!("the style class `{name}` of {}", widget.shown);
    Ok(Bound::new(
        Target::Class(widget.id, name.clone()),
        shown,
        Some(Takes::Bool),
    ))
}

pub fn accessible(widget: Named<'_>, name: &Name) -> syn::Result<Bound> {
    let enumerations = ACCESSIBLE.into_iter().filter_map(catalogue::enumeration);
    let known = Vec::from_iter(enumerations.flat_map(|it| it.values()).map(|it| it.nick));
    if !known.contains(&&*name.dashed()) {
        let message = format!("there is no accessible attribute `{name}`");
        return refuse(name, with_help(message, nearest(&name.text, known)));
    }
    expect_widget(&widget, name)?;
    let shown = format!("the accessible `{name}` of {}", widget.shown);
    let takes = Takes::of_accessible(&name.dashed());
    Ok(Bound::new(
        Target::Accessible(widget.id, dashed(name)),
        shown,
        Some(takes),
    ))
}

pub fn group(buttons: &[Named<'_>], report: &mut Report) -> Option<Bound> {
    let (first, mut is_sound) = (buttons.first()?, true);
    let group = |button: &Named<'_>| {
        button
            .found
            .map(|(context, it)| group_of(context.layout(), it))
    };
    for button in buttons {
        let Named { id, shown, .. } = button;
        let message = if !may_be(button, "GtkCheckButton") && !may_be(button, "GtkToggleButton") {
            format!(
                "{shown} is no check button or toggle button\nhelp: name a property, as in `{id}.property`"
            )
        } else if group(button) != group(first) {
            format!(
                "{shown} is not in one group with {}\nhelp: set its `group` property to `{}`",
                first.shown, first.id
            )
        } else {
            continue;
        };
        report.error(id, message);
        is_sound = false;
    }
    let ids = buttons.iter().map(|it| it.id.clone()).collect();
    let shown = format!("the group of {}", first.shown);
    let takes = Takes::Position(Items::Count(buttons.len()));
    is_sound.then(|| Bound::new(Target::Group(ids), shown, Some(takes)))
}
