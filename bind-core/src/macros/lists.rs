//! The macro of a table's columns, with its documentation.

/// Gives the text of a column's cells, in a column view that `#[bind_rows]` fills.
///
/// The method takes the item, and returns a `String`, [`Markup`](crate::Markup), anything with
/// `Display`, or an `Option` of these. It runs again when the item is edited, and when a state or a
/// list that it read changes.
///
/// | Option | Meaning |
/// |---|---|
/// | `sort = \|item\| key` | a click on the column's title sorts by this key, which may borrow from the item |
/// | `numeric` | the text is aligned at the end, and has the style class `numeric` |
///
/// ```
/// use bind_core::prelude::*;
///
/// struct Planet {
///     name: String,
///     moons: u32,
/// }
///
/// #[bind_all(inline = r#"<interface><object class="GtkColumnView" id="table">
///   <child><object class="GtkColumnViewColumn" id="name_column"/></child>
///   <child><object class="GtkColumnViewColumn" id="moons_column"/></child>
/// </object></interface>"#)]
/// struct Planets {
///     #[bind_rows(table)]
///     planets: Listing<Planet>,
/// }
///
/// #[handlers]
/// impl Planets {
///     #[column(name_column, sort = |planet| &planet.name)]
///     fn name(&self, planet: &Planet) -> String {
///         planet.name.clone()
///     }
///
///     #[column(moons_column, numeric, sort = |planet| planet.moons)]
///     fn moons(&self, planet: &Planet) -> u32 {
///         planet.moons
///     }
/// }
/// ```
pub use bind_macros::column;
