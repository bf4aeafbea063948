//! What a debug build looks at once it is shown.

use crate::Layout;

/// For each action and icon that a widget names or binds: the widget's position, the line, and
/// the property.
pub fn watches(layout: &Layout) -> Vec<(usize, usize, &'static str)> {
    let objects = layout.objects().iter();
    // A window's icon is installed with the application, and so is missing while that is written.
    let widgets = objects.filter(|it| it.is_a("GtkWidget") && !it.is_a("GtkWindow"));
    let of_each = widgets.flat_map(|widget| {
        let names = widget.properties().map(|it| &it.name);
        let names = names.chain(widget.bindings().map(|it| &it.name));
        names.filter_map(|name| {
            let spec = widget.spec(name)?;
            (spec.owner.name() == "GtkActionable" && spec.name == "action-name"
                || spec.name.ends_with("icon-name"))
            .then(|| (widget.index.0, layout.line(name.location), spec.name))
        })
    });
    of_each.collect()
}
