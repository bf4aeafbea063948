//! What the pointer is on.

use gtk::{gdk, glib, graphene, prelude::*};

/// A place in a widget's own coordinates.
pub(super) type Point = (f64, f64);

/// Where in `widget` the event is; `None` outside it, as in a popover that hangs from it.
pub(super) fn inside(widget: &gtk::Widget, event: &gdk::Event) -> Option<Point> {
    let native = widget
        .native()
        .filter(|native| native.surface() == event.surface())?;
    let ((x, y), (left, top)) = (event.position()?, native.surface_transform());
    let on_native = graphene::Point::new((x - left) as f32, (y - top) as f32);
    let point = native.compute_point(widget, &on_native)?;
    let point = (point.x().into(), point.y().into());
    widget.contains(point.0, point.1).then_some(point)
}

/// The widgets under `point`, from the innermost up to but without `widget`.
pub(super) fn under(widget: &gtk::Widget, (x, y): Point) -> impl Iterator<Item = gtk::Widget> {
    let innermost = widget.pick(x, y, gtk::PickFlags::DEFAULT);
    std::iter::successors(innermost, WidgetExt::parent).take_while(move |inner| inner != widget)
}

/// Whether a press at `point` is meant for something inside `widget`: a control, or a widget with
/// a tracker of the same `name`.
pub(super) fn is_for_inner_widget(widget: &gtk::Widget, point: Point, name: &str) -> bool {
    let tracks = |inner: &gtk::Widget| {
        let controllers = inner.observe_controllers();
        let mut controllers = controllers.iter::<glib::Object>().flatten();
        controllers.any(|it| it.property::<Option<String>>("name").as_deref() == Some(name))
    };
    !is_control(widget) && under(widget, point).any(|inner| is_control(&inner) || tracks(&inner))
}

pub(super) fn is_control(widget: &gtk::Widget) -> bool {
    let controls = [
        gtk::Button::static_type(),
        gtk::CheckButton::static_type(),
        gtk::DropDown::static_type(),
        gtk::Editable::static_type(),
        gtk::MenuButton::static_type(),
        gtk::Range::static_type(),
        gtk::Switch::static_type(),
        gtk::TextView::static_type(),
    ];
    controls.iter().any(|&control| widget.type_().is_a(control)) || wrapped_button(widget).is_some()
}

/// The private button that does the work of a menu, scale, colour or font button, or of a drop-down.
pub(super) fn wrapped_button(widget: &gtk::Widget) -> Option<gtk::Button> {
    // A list's `activate` takes a position, and is about one of its items.
    let activates = glib::subclass::SignalId::lookup("activate", widget.type_())
        .is_some_and(|signal| signal.query().n_params() == 0);
    let is_container = !(activates || widget.is::<gtk::ScaleButton>())
        || widget.is::<gtk::Editable>()
        || widget.is::<gtk::ListBoxRow>()
        || widget.is::<gtk::FlowBoxChild>();
    widget
        .first_child()
        .filter(|_| !is_container)
        .and_downcast()
}
