//! The macros for gtk4-rs's subclasses, with their documentation.

/// Takes the place of [`gtk::CompositeTemplate`](derive@gtk::CompositeTemplate), and checks the
/// template at build time.
///
/// The attributes and the calls stay as they are. The layout is compiled, so that no XML is parsed
/// for an instance.
///
/// ```
/// use gtk::{glib, prelude::*, subclass::prelude::*};
///
/// #[derive(Default, bind_core::CompositeTemplate)]
/// #[template(string = r#"<interface>
///   <template class="DocBadge" parent="GtkButton">
///     <child><object class="GtkLabel" id="text"/></child>
///   </template>
/// </interface>"#)]
/// pub struct BadgeImp {
///     #[template_child]
///     text: TemplateChild<gtk::Label>,
/// }
///
/// #[glib::object_subclass]
/// impl ObjectSubclass for BadgeImp {
///     const NAME: &'static str = "DocBadge";
///     type Type = Badge;
///     type ParentType = gtk::Button;
///
///     fn class_init(klass: &mut Self::Class) {
///         klass.bind_template();
///     }
///
///     fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
///         obj.init_template();
///     }
/// }
/// # impl ObjectImpl for BadgeImp {}
/// # impl WidgetImpl for BadgeImp {}
/// # impl ButtonImpl for BadgeImp {}
/// # glib::wrapper! {
/// #     pub struct Badge(ObjectSubclass<BadgeImp>) @extends gtk::Button, gtk::Widget,
/// #         @implements gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
/// # }
/// # fn main() { bind_core::testing::run(|| {
///
/// let badge: Badge = glib::Object::new();
/// badge.imp().text.set_label("3");
/// # }); }
/// ```
///
/// | In `#[template(…)]` | Meaning |
/// |---|---|
/// | `file = "window.ui"` | relative to the Rust file; a `.blp` is relative to Cargo.toml |
/// | `string = "…"` | GtkBuilder XML or Blueprint |
/// | `resource = "/org/x/window.ui"` | found on disk through the project's `*.gresource.xml`. If that fails, GTK loads the resource unchecked, and the build warns |
/// | `allow_template_child_without_attribute` | other code binds a `TemplateChild` that has no attribute |
/// | `allow(name, …)` | silences warnings, by the names that they give |
///
/// `#[template_child]` binds a field to the object of its name, or to `id = "…"`. With
/// `internal = true`, other layouts can reach it as an `internal-child`.
///
/// The struct may have a [`handlers`](crate::handlers) block. Its handlers are connected, and its
/// `#[on_bind]` is called, right after the subclass's `constructed`.
pub use bind_macros::CompositeTemplate;

/// Takes the place of [`gtk::template_callbacks`], and lets the build check each callback against
/// the `<signal>`s and `<closure>`s that name it.
///
/// It goes on an `impl` block of the `imp` struct, of its wrapper, or of a type that several
/// widgets share. The first two need no `klass.bind_template_callbacks()`.
///
/// ```
/// use gtk::{glib, prelude::*};
///
/// struct Shared;
///
/// #[bind_core::template_callbacks(functions)]
/// impl Shared {
///     #[template_callback(name = "join")]
///     fn join_texts(#[rest] values: &[glib::Value]) -> String {
///         values.iter().filter_map(|value| value.get::<&str>().ok()).collect()
///     }
///
///     #[template_callback(function = false)]
///     fn clear(entry: &gtk::Entry) {
///         entry.set_text("");
///     }
/// }
/// ```
///
/// A callback is passed the emitter (for a closure, its `this`), the arguments, and then the
/// element's `object` or else the template's widget. `swapped` exchanges the first and the last.
/// The parameters, `&self` included, take these values in order, and may stop early.
///
/// | Form | Meaning |
/// |---|---|
/// | `#[template_callback(name = "other")]` | the name that layouts use |
/// | `#[template_callback(function)]` | skips the first value, and leaves the last out of `#[rest]` |
/// | `#[template_callbacks(functions)]` | the same for all, except those with `function = false` |
/// | `#[rest] values: &[glib::Value]` | all the values that are left |
/// | `async fn` | runs on the main context, and returns nothing |
pub use bind_macros::template_callbacks;
