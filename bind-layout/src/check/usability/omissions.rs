//! Widgets that lack a property which they need.

use super::{Problem, Reach, signals::ACTIVATES_ROW, unusable};
use crate::{Object, Version};

/// What shows breakpoints, and since which libadwaita it has a minimum size of its own.
const WITH_BREAKPOINTS: [(&str, Option<u32>); 4] = [
    ("AdwBreakpointBin", None),
    ("AdwDialog", None),
    ("AdwWindow", Some(6)),
    ("AdwApplicationWindow", Some(6)),
];

pub(super) fn no_default_widget(reach: &Reach, entry: &Object) -> Option<Problem> {
    entry.flag("activates-default").filter(|it| *it)?;
    let tops = ["GtkWindow", "AdwDialog", "GtkPopover"];
    let mut around = reach.layout.ancestors(entry);
    let top = around.find(|it| it.class.is_none() || tops.iter().any(|top| it.is_a(top)))?;
    let has_responses = top.spec("default-response").is_some();
    let wanted = ["default-widget", "default-response"];
    // These choose a default themselves.
    let may_have_one = top.class.is_none()
        || top.is_a("GtkDialog")
        || top.is_a("GtkAssistant")
        || reach.may_have(top, &wanted);
    (!may_have_one).then_some(())?;
    let (class, wanted) = (&top.class_name, wanted[usize::from(has_responses)]);
    let message = format!("Enter activates no default, since the {class} has no `{wanted}`");
    let at = entry.property("activates-default")?.name.location;
    unusable(at, message, format!("set `{wanted}` on the {class}"))
}

pub(super) fn page_without_title(reach: &Reach, page: &Object) -> Option<Problem> {
    page.is_a("AdwNavigationPage").then_some(())?;
    let inside = || reach.layout.descendants(page);
    // A page around more navigation takes its title from there.
    let may_navigate = |it: &Object| {
        it.class.is_none() || it.is_a("AdwNavigationView") || it.is_a("AdwNavigationSplitView")
    };
    let is_out_of_reach = page.id.is_none() && page.parent.is_some();
    let is_finished = inside().any(|it| it.is_a("AdwHeaderBar"))
        || ((is_out_of_reach || inside().next().is_some()) && inside().all(|it| it.id.is_none()));
    (is_finished && !inside().any(may_navigate) && !reach.may_have(page, &["title"]))
        .then_some(())?;
    let message = "this page has no `title`, and libadwaita logs a warning when it is shown";
    let help = "set `title`; to hide it, turn off the header bar's `show-title`";
    unusable(page.class_name.location, message, help)
}

pub(super) fn breakpoint_without_size(reach: &Reach, object: &Object) -> Option<Problem> {
    let class = object.class?.name();
    let (_, since) = WITH_BREAKPOINTS.iter().find(|it| it.0 == class)?;
    let has_own = since.is_some_and(|minor| reach.options.adw >= Version { major: 1, minor });
    let mut children = reach.layout.children_of(object);
    (!has_own && children.any(|it| it.is_a("AdwBreakpoint"))).then_some(())?;
    let mut sides = ["width-request", "height-request"].into_iter();
    let missing = sides.find(|side| !reach.may_have(object, &[side]))?;
    (!reach.code_may_use(object, &["set_size_request"])).then_some(())?;
    let message =
        format!("with a breakpoint, this {class} needs a minimum size, but has no `{missing}`");
    let help = "set both `width-request` and `height-request`";
    unusable(object.class_name.location, message, help)
}

pub(super) fn layout_without_content(reach: &Reach, layout: &Object) -> Option<Problem> {
    (layout.is_a("AdwLayout") && layout.parent.is_some()).then_some(())?;
    let has_child = reach.layout.children_of(layout).next().is_some();
    (!has_child && layout.property("content").is_none()).then_some(())?;
    let message =
        "this AdwLayout has no `content`, and libadwaita logs a critical when it is shown";
    unusable(layout.class_name.location, message, "set `content`")
}

pub(super) fn row_with_dead_action(reach: &Reach, row: &Object) -> Option<Problem> {
    let action = row.property_text("action-name")?;
    (Reach::is_plain_row(row) && row.flag("activatable").is_none()).then_some(())?;
    reach.is_off(row, ACTIVATES_ROW).then_some(())?;
    let message = format!("a click never activates `{action}`, since the row is not `activatable`");
    unusable(action.location, message, "set `activatable` to true")
}
