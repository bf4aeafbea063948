//! The macros for drawing, dragging and dropping, with their documentation.

/// Draws a drawing area, and again when a state, a list or a field's object that it read changes.
///
/// The method may take the `&cairo::Context`, and the `width` and `height` as `i32`.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::cairo;
/// #[derive(BindView)]
/// #[layout(inline = r#"<interface><object class="GtkDrawingArea" id="bar"/></interface>"#)]
/// struct Gauge {
///     level: State<f64>,
/// }
///
/// #[handlers]
/// impl Gauge {
///     #[on_draw(bar)]
///     fn draw(&self, cr: &cairo::Context, width: i32, height: i32) -> Result<(), cairo::Error> {
///         cr.rectangle(0.0, 0.0, f64::from(width) * self.level.get(), height.into());
///         cr.fill()
///     }
/// }
/// ```
pub use bind_macros::on_draw;

/// Lets a widget be dragged. The method returns what is dragged, or `None` for no drag.
///
/// Files and text can be dropped in other programs. Any other value goes to an [`on_drop`] of this
/// program that takes its type. The method may take the `x` and `y` of the press, as `f64`.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkLabel" id="address"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_drag(address)]
///     fn drag(&self, address: &gtk::Label) -> String {
///         address.text().into()
///     }
/// }
/// ```
pub use bind_macros::on_drag;

/// A drop on a widget. The type of the method's parameter says what the widget accepts.
///
/// | Parameter | Accepts |
/// |---|---|
/// | `Vec<gio::File>`, `Vec<PathBuf>`, or a slice of these | files, in one call |
/// | `gio::File`, `PathBuf`, `&Path` | files, in a call for each |
/// | `&str`, `String` | text |
/// | `gdk::Texture`, `gdk::RGBA` | an image, a colour |
/// | any other type | what an [`on_drag`] of this program has returned |
///
/// The `x` and `y` of the drop may follow, as `f64`. Returning `false` or an error refuses the
/// drop. An async method accepts it when it starts.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::{gio, glib, prelude::*};
/// # #[derive(BindView)]
/// # #[layout(inline = r#"<interface><object class="GtkLabel" id="inbox"/></interface>"#)]
/// # struct Page;
/// #[handlers]
/// impl Page {
///     #[on_drop(inbox)]
///     async fn measure(&self, inbox: &gtk::Label, file: gio::File) -> Result<(), glib::Error> {
///         let (contents, _) = file.load_contents_future().await?;
///         inbox.set_text(&format!("{} bytes", contents.len()));
///         Ok(())
///     }
/// }
/// ```
pub use bind_macros::on_drop;
