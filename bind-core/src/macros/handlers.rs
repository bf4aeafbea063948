//! The macros that go on methods, with their documentation.

/// Marks the `impl` block that has a view's handlers. A view has at most one, in any module.
///
/// A handler takes `&self`, or `view: &View<Self>` when it needs its own handle. After that it
/// takes only the parameters that it wants, matched by type and in order: the emitter, then the
/// event's values. The handler of a [`Row`](crate::Row) may also take its item. It may be `async`,
/// and may return a `Result`, whose error goes to [`on_error`] or to the log.
///
/// An attribute takes one id, several, or none for the root. `self.field` in place of an id listens
/// to the object in a field, such as a model or settings. The options are:
///
/// | Option | Meaning |
/// |---|---|
/// | `optional` | the ids may be absent |
/// | `debounce_ms = 300` | waits for a pause, and passes the last value |
/// | `overlap = queue`, `ignore`, `restart`, `parallel` | what an event does while an earlier `async` call runs. By default it waits its turn, but a repeat of the same click or key is dropped |
///
/// ```
/// use bind_core::prelude::*;
/// use gtk::prelude::*;
///
/// #[derive(BindView)]
/// #[layout(inline = r#"<interface>
///   <object class="GtkWindow"><child><object class="GtkEntry" id="port"/></child></object>
/// </interface>"#)]
/// struct Connect;
///
/// #[handlers]
/// impl Connect {
///     #[on_editor_action(port)]
///     fn connect(view: &View<Self>, text: &str) -> Result<(), std::num::ParseIntError> {
///         println!("connecting to port {}", text.parse::<u16>()?);
///         view.root().close();
///         Ok(())
///     }
/// }
/// ```
pub use bind_macros::handlers;

/// A click on a button, the activation of a row, or a completed primary click on any other widget.
///
/// A click on a control inside the widget goes to that control alone. The same holds for an inner
/// widget that has its own `on_click`.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkButton" id="send"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_click(send)]
///     fn send(&self, button: &gtk::Button) {
///         button.set_sensitive(false);
///     }
/// }
/// ```
pub use bind_macros::on_click;

/// A long press, with its `x` and `y` in the widget. That press does not also count as a click.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkLabel" id="photo"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_long_click(photo)]
///     fn held(&self, x: f64, y: f64) {
///         println!("held at {x}, {y}");
///     }
/// }
/// ```
pub use bind_macros::on_long_click;

/// Each pointer and touch event on a widget. Returning `glib::Propagation::Stop` swallows it.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::{gdk, prelude::*};
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkDrawingArea" id="canvas"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_touch(canvas)]
///     fn touched(&self, event: &gdk::Event) {
///         println!("{:?}", event.event_type());
///     }
/// }
/// ```
pub use bind_macros::on_touch;

/// The focus entering or leaving a widget and all that is inside it.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkEntry" id="name"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_focus_change(name)]
///     fn focused(&self, name: &gtk::Entry, inside: bool) {
///         name.set_has_frame(inside);
///     }
/// }
/// ```
pub use bind_macros::on_focus_change;

/// A check button, toggle button, switch or switch row being turned on or off.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkSwitch" id="wifi"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_checked_changed(wifi)]
///     fn switched(&self, on: bool) {
///         println!("on: {on}");
///     }
/// }
/// ```
pub use bind_macros::on_checked_changed;

/// Enter in an entry or an entry row, with its text.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkSearchEntry" id="query"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_editor_action(query)]
///     fn search(&self, text: &str) {
///         println!("looking for {text}");
///     }
/// }
/// ```
pub use bind_macros::on_editor_action;

/// A change of the text in an editable or a text view, with the new text.
///
/// Replacing a text gives one call, and the same text never comes twice in a row. If the handler
/// rewrites the text, the caret stays.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkEntry" id="code"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_text_changed(code)]
///     fn shout(&self, code: &gtk::Entry, text: &str) {
///         code.set_text(&text.to_uppercase());
///     }
/// }
/// ```
pub use bind_macros::on_text_changed;

/// A click or Enter on an item of a list, grid or column view, a list box or a flow box, with its
/// position.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkListView" id="songs"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_item_click(songs)]
///     fn play(&self, position: u32) {
///         println!("playing {position}");
///     }
/// }
/// ```
pub use bind_macros::on_item_click;

/// A long press or a secondary click on an item of a list, with its position.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkListBox" id="songs"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_item_long_click(songs)]
///     fn show_menu(&self, position: u32) {
///         println!("menu for {position}");
///     }
/// }
/// ```
pub use bind_macros::on_item_long_click;

/// A new selection in a drop-down, a combo row, a list, a selection model, a sidebar or a toggle
/// group, with the position of the first selected item.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkDropDown" id="size"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_item_selected(size)]
///     fn chosen(&self, position: Option<u32>) {
///         println!("{position:?}");
///     }
/// }
/// ```
pub use bind_macros::on_item_selected;

/// A change of page in a stack, view stack, notebook, carousel, navigation view or tab view, with
/// its position and name.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkStack" id="pages"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_page_change(pages)]
///     fn turned(&self, position: u32, name: Option<&str>) {
///         println!("{position} {name:?}");
///     }
/// }
/// ```
pub use bind_macros::on_page_change;

/// Any signal. The values and the return type are those of the `connect_*` closure in gtk4-rs.
///
/// The signal comes last: `#[on(id, value_changed)]`, `#[on(id, "notify::active")]`, or alone for
/// the root. `after` connects after the class's own handler. If the handler returns `()`, GTK goes
/// on as if there were no handler.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::{glib, prelude::*};
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkWindow" id="window"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on(close_request)]
///     fn closing(&self, window: &gtk::Window) -> glib::Propagation {
///         window.is_maximized().into()
///     }
/// }
/// ```
pub use bind_macros::on;

/// Creates an action and handles it. The parameter may be any `FromVariant` type.
///
/// `win.` actions join an application window, `app.` actions the application, and any other
/// prefix is a group on the root. `shortcut = "…"` may be repeated. `enabled = false` starts it
/// disabled. With `state = value` the handler gets each new state: a `bool` toggles, and any other
/// is chosen by the action's target.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkWindow" id="window"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_action("win.wrap", state = true, shortcut = "<Alt>z")]
///     fn wrap(&self, wrapped: bool) {
///         println!("wrapping: {wrapped}");
///     }
/// }
/// ```
pub use bind_macros::on_action;

/// Runs once, when the fields are bound and the handlers are connected.
///
/// An `async` method takes only `&self`, and is cancelled when the view ends.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::{glib, prelude::*};
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkLabel" id="clock"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_bind]
///     async fn tick(&self) {
///         glib::timeout_future_seconds(1).await;
///     }
/// }
/// ```
pub use bind_macros::on_bind;

/// Gets the errors that the view's handlers return, which are otherwise logged.
///
/// It takes the error as `&str`, `&dyn Error`, or any type that each error converts `Into`, and
/// may take the handler's name as a second parameter.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkLabel" id="status"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_error]
///     fn failed(&self, error: &str, handler: &str) {
///         eprintln!("{handler}: {error}");
///     }
/// }
/// ```
pub use bind_macros::on_error;

/// A method that the layout names in `<signal handler="…">` or `<closure function="…">`.
///
/// If the layout uses another name, write `#[handler("name")]`. The method is called on its view,
/// whatever `swapped` says.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkButton"><signal name="clicked" handler="retry"/></object></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[handler]
///     fn retry(&self, button: &gtk::Button) {
///         button.set_label("Retrying…");
///     }
/// }
/// ```
pub use bind_macros::handler;
