//! The macros that bind states, with their documentation.

/// Gives a method's result to its targets, and again whenever something that it read has changed.
///
/// | Target | Takes |
/// |---|---|
/// | `id.property` | the property's type. Numbers convert, and `None` gives the property's default |
/// | `id.class("error")` | a `bool` |
/// | `id.accessible("label")` | a text, a `bool` or a number, as the attribute needs |
/// | `"win.save".enabled` | a `bool` |
///
/// `root` stands for the layout's top widget. The method follows every [`State`](crate::State),
/// [`Computed`](crate::Computed), [`List`](crate::List) and [`Listing`](crate::Listing) that it
/// reads, through any code. It also follows each object that it names as `self.field`, itself or
/// through a method of its block. It cannot follow a `Cell`, so naming one stops the build. In a
/// [`Row`](crate::Row) it may take the item.
///
/// A write calls none of the view's handlers. A string is shown as it is, even where GTK reads
/// markup; for markup, return a [`Markup`](crate::Markup).
///
/// ```
/// use bind_core::prelude::*;
/// use gtk::prelude::*;
///
/// #[bind_all(inline = r#"<interface><object class="GtkBox">
///   <child><object class="GtkEntry" id="customer"/></child>
///   <child><object class="GtkCheckButton" id="terms"/></child>
///   <child><object class="GtkButton" id="submit"/></child>
/// </object></interface>"#)]
/// struct Order {
///     #[bind_state(customer.text)]
///     name: State<String>,
/// }
///
/// #[handlers]
/// impl Order {
///     #[bind_to(submit.sensitive)]
///     fn is_complete(&self) -> bool {
///         !self.name.with(String::is_empty) && self.terms.is_active()
///     }
/// }
///
/// # bind_core::testing::run(|| {
/// let order = Order::inflate();
/// order.name.set("Ada".into());
/// assert!(!order.submit.is_sensitive());
/// order.terms.set_active(true);
/// assert!(order.submit.is_sensitive());
/// # });
/// ```
pub use bind_macros::bind_to;

/// A new value of the [`State`](crate::State) or [`Computed`](crate::Computed) in a field.
///
/// The method is called once the change is shown, and may take the value, owned or by reference. It
/// is not called for the first value, nor for a change that it makes itself. With several fields and
/// no parameter, it is called once for all that have changed together.
///
/// ```
/// # use bind_core::prelude::*;
/// # #[bind_all(inline = r#"<interface><object class="GtkEntry" id="entry"/></interface>"#)]
/// struct Note {
///     #[bind_state(entry.text)]
///     text: State<String>,
///     saving: State<bool>,
/// }
///
/// #[handlers]
/// impl Note {
///     #[on_change(self.text, debounce_ms = 300, busy = saving)]
///     async fn save(&self, text: &str) {
///         println!("saving {text}");
///     }
/// }
/// ```
pub use bind_macros::on_change;

/// Lets an enum with no fields stand for the items, pages or buttons of a widget.
///
/// | Target | A variant matches |
/// |---|---|
/// | `selected` of a drop-down or combo row, `active` of a toggle group | the item at its position. A drop-down with no model is filled from `Display` |
/// | `visible_child_name` of a stack, `active_name` of a toggle group | the page or toggle of its name |
/// | grouped buttons, as in `#[bind_state(small, medium, large)]` | the button of its name, or else the one at its position |
/// | `"win.sort".state`, or an enum key in `#[bind_setting(key)]` | the text of its name |
///
/// The name of `AllOrders` is `all-orders`, unless `#[choice("…")]` gives the variant another. The
/// derive also implements GLib's conversions to and from a string `Variant`.
///
/// ```
/// use bind_core::prelude::*;
///
/// #[derive(Choice, Clone, Copy, PartialEq, Debug)]
/// enum Page {
///     Empty,
///     AllOrders,
/// }
///
/// #[bind_all(inline = r#"<interface><object class="GtkStack" id="pages">
///   <child><object class="GtkStackPage"><property name="name">empty</property>
///     <property name="child"><object class="GtkLabel"/></property></object></child>
///   <child><object class="GtkStackPage"><property name="name">all-orders</property>
///     <property name="child"><object class="GtkLabel"/></property></object></child>
/// </object></interface>"#)]
/// struct Orders {
///     #[bind_state(pages.visible_child_name)]
///     page: State<Page>,
/// }
///
/// # bind_core::testing::run(|| {
/// let orders = Orders::inflate();
/// assert_eq!(orders.page.get(), Page::Empty);
/// orders.page.set(Page::AllOrders);
/// assert_eq!(orders.pages.visible_child_name().unwrap(), "all-orders");
/// # });
/// ```
pub use bind_macros::Choice;

/// Makes a [`Markup`](crate::Markup) as `format!` makes a string, with each argument escaped.
///
/// An argument that is a `Markup` itself goes in as it is. A mistake in the tags stops the build.
///
/// ```
/// use bind_core::markup;
///
/// let (name, price) = ("Fish & Chips", 7.5);
/// let dish = markup!("<b>{name}</b>");
/// assert_eq!(markup!("{dish}: {:.2}", price).as_str(), "<b>Fish &amp; Chips</b>: 7.50");
/// ```
pub use bind_macros::markup;
