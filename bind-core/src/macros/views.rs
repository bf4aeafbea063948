//! The macros that go on a struct, with their documentation.

/// Makes a struct a view: binds its fields to the objects of a layout, and checks both at build time.
///
/// It adds `inflate(…) -> View<Self>` and `bind(&builder, …) -> Result<View<Self>, BindError>`,
/// which take the `#[inject]` fields in order, and implements [`BindView`](trait@crate::BindView),
/// [`Bind`](crate::Bind) and [`Inflate`](crate::Inflate).
///
/// ```
/// use bind_core::prelude::*;
/// use gtk::prelude::*;
/// use std::cell::Cell;
///
/// #[derive(BindView)]
/// #[layout(inline = r#"<interface>
///   <object class="GtkBox">
///     <child><object class="GtkEntry" id="user-name"/></child>
///     <child><object class="GtkButton" id="submit"/></child>
///   </object>
/// </interface>"#)]
/// #[on_click(submit => sign_in)]
/// struct Login {
///     #[bind_view]
///     user_name: gtk::Entry,
///     #[bind_view]
///     banner: Option<gtk::Label>,
///     #[bind_views(user_name, submit)]
///     inputs: [gtk::Widget; 2],
///     #[inject]
///     server: String,
///     attempts: Cell<u32>,
/// }
///
/// impl Login {
///     fn sign_in(&self) {
///         self.attempts.set(self.attempts.get() + 1);
///         self.inputs.iter().for_each(|input| input.set_sensitive(false));
///     }
/// }
///
/// # bind_core::testing::run(|| {
/// let login = Login::inflate("example.org".into());
/// let root: &gtk::Box = login.root();
/// assert!(login.banner.is_none());
/// # });
/// ```
///
/// An id is an identifier, in which `_` also stands for `-`, or a string.
///
/// # On the struct
///
/// | Attribute | Meaning |
/// |---|---|
/// | `#[layout("ui/login.ui")]` | GtkBuilder XML or Blueprint, relative to `Cargo.toml`. A `<template>` is built as its `parent` class |
/// | `#[layout(inline = "…")]` | the layout in place |
/// | `#[layout(resource = "/org/x/login.ui")]` | the file that the crate's resource lists give this path |
/// | `…, class` | makes the view a widget class with the name of its `<template>`. Other layouts hold it as a `View<V>` |
/// | `…, root = id` | the root, among several top-level widgets |
/// | `…, types(Chart, GtkSourceView = sourceview5::View)` | the Rust types of classes and enumerations from outside GTK and libadwaita, unless a field has that type |
/// | `…, lazy(id)` | builds this widget's children when first shown or used. See [`Lazy`](crate::Lazy) |
/// | `…, actions("win.help")` | actions that other code adds to the view's groups |
/// | `…, allow(trailing_text)`, `…, warn(deprecated, accessibility)` | silences a warning; turns on those that are off |
/// | `…, schema = "data/x.gschema.xml"`, `…, schema_id = APP_ID` | the schema of `#[bind_setting]`, and its id if the file has several schemas or a placeholder |
/// | `#[context_menu(id, menu)]` | opens the layout's `menu` on that widget. See [below](#context-menus) |
/// | `#[on_click(id)]`, `#[on_click(id => method)]` | calls `fn method(&self)`, with no [`handlers`](crate::handlers) block |
/// | `#[bind_setting(key, id.property)]` | keeps a GSettings key and a property equal |
///
/// # On a field
///
/// | Attribute | Type | Holds |
/// |---|---|---|
/// | `#[bind_view]`, `#[bind_view(id)]` | `T`, `Option<T>`, `Lazy<T>` | the object, as its class, an ancestor or an interface |
/// | `#[bind_views(a, b)]` | `[T; N]`, `Vec<T>` | several objects |
/// | `#[bind_action("win.save")]` | `gio::SimpleAction` | the action of an [`on_action`](crate::on_action) |
/// | `#[bind_child(id)]` | `View<V>` | a view that is inflated, or injected, and added to that widget |
/// | `#[bind_child(id, inject(self.a))]` | `View<V>` | the same, inflated with clones of these fields |
/// | `#[property]` | [`State<T>`](crate::State) | a property of a `class` view |
/// | `#[signal]` | [`Signal<T>`](crate::Signal) | an event that other views handle with [`on`](crate::on) |
/// | `#[answer]` | [`Answer<T>`](crate::Answer) | the result of a dialog |
/// | `#[flatten]`, `#[flatten(inject(A, self.b))]` | a view without a layout | its fields and handlers, bound to this layout. Its `#[inject]` fields get a further parameter of `inflate`, of type `A`, and a clone of this view's injected field `b` |
/// | `#[bind_resource("data/logo.svg")]` | `&'static str`, `&'static [u8]`, `glib::Bytes`, `gdk::Texture`, `gtk::CssProvider` | an embedded file. A style sheet is applied to the display |
/// | `#[bind_setting(key, id.property)]` | `gio::Settings` | the settings, opened or injected, with that key bound |
/// | `#[bind_rows(id, Row)]` | [`List<T>`](crate::List), [`Listing<T>`](crate::Listing) | the items of a list, box or drop-down, each shown by a [`Row`](crate::Row). `inject(self.field, …)` gives a row its `#[inject]` fields, `select` is `none`, `one` or `several`, and `header = Row` heads each section. A column view has no `Row`, but `column = Row` or a [`column`](macro@crate::column) method for each column |
/// | `#[inject]` | any | a parameter of `inflate` and `bind` |
/// | none | `Default` | its default |
///
/// ```
/// use bind_core::prelude::*;
///
/// #[derive(BindView)]
/// struct Heading {
///     #[bind_view]
///     title: gtk::Label,
/// }
///
/// #[derive(BindView)]
/// #[layout(inline = r#"<interface><object class="GtkSeparator"/></interface>"#)]
/// struct Footer;
///
/// #[derive(BindView)]
/// #[layout(inline = r#"<interface>
///   <object class="GtkBox" id="column"><child><object class="GtkLabel" id="title"/></child></object>
/// </interface>"#)]
/// struct Page {
///     #[flatten]
///     heading: Heading,
///     #[bind_child(column)]
///     footer: View<Footer>,
///     #[bind_resource("LICENSE")]
///     licence: &'static str,
/// }
///
/// # bind_core::testing::run(|| {
/// let page = Page::inflate();
/// page.heading.title.set_label(page.licence);
/// # });
/// ```
///
/// # Context menus
///
/// The menu opens on a secondary click, a long press, Menu or Shift+F10. In a list, the item is
/// selected first. With no widget's id, the menu is the root's.
///
/// ```
/// # use bind_core::prelude::*;
/// #[derive(BindView)]
/// #[layout(inline = r#"<interface>
///   <menu id="menu"><item>
///     <attribute name="label">Print</attribute>
///     <attribute name="action">photo.print</attribute>
///   </item></menu>
///   <object class="GtkPicture" id="picture"><property name="alternative-text">A photo</property></object>
/// </interface>"#)]
/// #[context_menu(picture, menu)]
/// struct Photo;
///
/// #[handlers]
/// impl Photo {
///     #[on_action("photo.print")]
///     fn print(&self) {
///         println!("printing");
///     }
/// }
/// ```
pub use bind_macros::BindView;

/// Makes a struct a view, and adds a typed field for every id of its layout.
///
/// It replaces `#[derive(BindView)]` and `#[layout]`, and takes the arguments of `#[layout]`.
///
/// A field has the struct's visibility and the id's name, with `_` for `-`. The struct may have
/// fields of its own, and gains none for an id that it binds itself.
///
/// ```
/// use bind_core::prelude::*;
///
/// #[bind_all(inline = r#"<interface>
///   <object class="GtkFrame"><child><object class="GtkLabel" id="user-name"/></child></object>
/// </interface>"#)]
/// struct Badge;
///
/// # bind_core::testing::run(|| {
/// Badge::inflate().user_name.set_label("root");
/// # });
/// ```
pub use bind_macros::bind_all;

/// Runs a test, plain or `async`, on GTK's thread and a private display. See [`testing`](crate::testing).
///
/// A critical from GTK, or a handler's panic, fails it.
///
/// ```
/// #[bind_core::test]
/// fn a_new_label_is_empty() {
///     assert_eq!(gtk::Label::new(None).label(), "");
/// }
/// ```
pub use bind_macros::test;
