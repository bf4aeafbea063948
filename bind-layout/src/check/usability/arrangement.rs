//! Widgets that work only in a certain place.

use super::{Problem, Reach, unusable};
use crate::catalogue::Class;
use crate::model::Attachment;
use crate::{Fault, Object};

/// About as many rows as a list view makes at once.
const ROWS_AT_ONCE: usize = 200;

/// Rows, and what they work in.
const LISTED: [(&str, &[&str]); 2] = [
    (
        "GtkListBoxRow",
        &["GtkListBox", "AdwPreferencesGroup", "AdwExpanderRow"],
    ),
    ("GtkFlowBoxChild", &["GtkFlowBox"]),
];

pub(super) fn list_that_cannot_scroll(reach: &Reach, list: &Object) -> Option<Problem> {
    (list.is_a("GtkListBase") || list.is_a("GtkColumnView")).then_some(())?;
    let around = || reach.layout.ancestors(list);
    let holder = around().find(|it| !it.is_a("AdwClampScrollable"))?;
    let is_in_view = |it: &&Object| it.class.is_some() && !it.is_a("GtkNative");
    let mut outer = around().take_while(is_in_view);
    let scroller = outer.find(|it| it.is_a("GtkScrolledWindow"))?;
    // A list with more of the page below it is meant to be short.
    let last = reach.layout.descendants(list).last().unwrap_or(list);
    let mut below = reach
        .layout
        .descendants(scroller)
        .skip_while(|it| it.index <= last.index);
    (list.flag("vexpand") == Some(true) || !below.any(|it| it.class.is_none_or(Class::is_widget)))
        .then_some(())?;
    let mut models = reach.layout.descendants(list);
    let is_short = models.any(|model| {
        let items = model.custom().map(|it| it.children.len()).sum();
        model.is_a("GtkStringList") && (1..ROWS_AT_ONCE).contains(&items)
    });
    (!holder.is_a("GtkScrolledWindow") && !is_short).then_some(())?;
    let (class, holder) = (&list.class_name, &holder.class_name);
    let message = format!(
        "this {class} cannot scroll by itself in a {holder}, so a long list stays partly blank"
    );
    let help =
        "make it the child of a GtkScrolledWindow; only an AdwClampScrollable may be between";
    unusable(class.location, message, help)
}

pub(super) fn row_outside_a_list(reach: &Reach, row: &Object) -> Option<Problem> {
    let (_, lists) = LISTED.iter().find(|(class, _)| row.is_a(class))?;
    let holder = &reach.layout[row.parent?];
    let is_outside = holder.has_exact_class()
        && holder.is_a("GtkWidget")
        && !lists.iter().any(|it| holder.is_a(it));
    // These hand the focus on to a widget inside, which works anywhere.
    let needs_no_list = row.is_a("GtkEditable")
        || row.is_a("AdwExpanderRow")
        || row.flag("focusable") == Some(false)
        || row.flag("can-focus") == Some(false);
    (is_outside && !needs_no_list).then_some(())?;
    let (class, holder) = (&row.class_name, &holder.class_name);
    let help = format!("put it in a {}", lists[0]);
    if row.is_a("GtkFlowBoxChild") && row.has_exact_class() {
        let message = format!("in a {holder}, this {class} crashes GTK when the focus reaches it");
        return Some((class.location, Fault::error("child", message).help(help)));
    }
    let message = format!("in a {holder}, this {class} can be neither activated nor focused");
    unusable(class.location, message, help)
}

pub(super) fn shortcuts_outside_a_section(reach: &Reach, child: &Object) -> Option<Problem> {
    let is_content = match &child.attachment {
        Attachment::Child { child_type, .. } => child_type.is_none() && !child.is_internal(),
        Attachment::Property(name) => *name == "child",
        _ => false,
    };
    let is_stray = child.is_a("GtkWidget") && !child.is_a("GtkShortcutsSection");
    (is_content && is_stray && reach.layout[child.parent?].is_a("GtkShortcutsWindow"))
        .then_some(())?;
    let class = &child.class_name;
    let message = format!("this {class} replaces all that the GtkShortcutsWindow needs inside");
    // GTK goes on using the widgets that it has freed.
    let fault = Fault::error("child", message).help("put it in a GtkShortcutsSection");
    Some((class.location, fault))
}
