//! The rows of list and tree stores, and the cells that show them.

use crate::catalogue::ValueType;
use crate::check::{Checker, checker::Known};
use crate::markup::Element;
use crate::value::Value;
use crate::{Fault, Object, Text, Version, suggest, value};

/// The cell properties of a `GtkCellAreaBox`, and their types.
const PACKING: [(&str, &str); 4] = [
    ("expand", "gboolean"),
    ("align", "gboolean"),
    ("fixed-size", "gboolean"),
    ("pack-type", "GtkPackType"),
];

impl Checker<'_> {
    pub(super) fn store_data(&mut self, store: &Object, data: &Element) {
        if store.is_a("GtkTreeStore") {
            self.needs(
                data.location(),
                "`<data>` in a tree store",
                Version::new(4, 12),
            );
        }
        let declared = store
            .custom()
            .take_while(|tag| !std::ptr::eq(*tag, data))
            .filter(|tag| tag.name == "columns");
        let columns: Vec<_> = declared
            .flat_map(|tag| &tag.children)
            .map(|column| column.attribute("type"))
            .collect();
        if !columns.is_empty() {
            self.rows(data, &columns);
        } else if store.has_exact_class() {
            let fault = Fault::error("element", "the store has no columns for this `<data>`");
            self.report(data.location(), fault.help("put `<columns>` before it"));
        }
    }

    fn rows(&mut self, parent: &Element, columns: &[Option<&Text>]) {
        for (position, cell) in parent.children_named("col").enumerate() {
            if cell.is_text_in_pieces {
                let message = "GTK cannot read a `<col>` that holds a comment or CDATA";
                let fault = Fault::error("element", message).help("write only plain text in it");
                self.report(cell.location(), fault);
                continue;
            }
            let Some((id, Ok(number))) = cell.attribute("id").map(|id| (id, value::parse_int(id)))
            else {
                continue;
            };
            match usize::try_from(number.value)
                .ok()
                .and_then(|index| columns.get(index))
            {
                Some(type_name) if position < columns.len() => {
                    let value_type = type_name.and_then(|name| ValueType::named(name));
                    let value =
                        value_type.and_then(|value_type| self.value(value_type, &cell.text));
                    if let (Some(value), Some(ValueType::Object(wanted))) = (value, value_type) {
                        self.reference(&value, &cell.text, "this column", wanted, None);
                    }
                }
                _ => {
                    let message = format!(
                        "the store has {} columns, and no room for this one",
                        columns.len()
                    );
                    self.report(
                        id.location,
                        Fault::error("range", message)
                            .help("number them from 0, each once in a row"),
                    );
                }
            }
        }
        parent
            .children_named("row")
            .for_each(|row| self.rows(row, columns));
    }

    /// Checks the `<attributes>` or `<cell-packing>` beside a cell renderer.
    pub(super) fn cell_tag(&mut self, cell: &Object, element: &Element) {
        for (name, text) in element
            .children
            .iter()
            .filter_map(|it| Some((it.attribute("name")?, &it.text)))
        {
            if element.name == "attributes" {
                Known::of(cell).and_then(|known| self.spec(known, name));
                if let Some(Value::Int(..0)) = self.value_of("gint", text) {
                    let fault =
                        Fault::error("range", format!("`{text}` is not the number of a column"));
                    self.report(text.location, fault.help("write 0 or more"));
                }
            } else if let Some((_, type_name)) = PACKING
                .iter()
                .find(|(known, _)| name.replace('_', "-") == *known)
            {
                self.value_of(type_name, text);
            } else {
                let fault = Fault::error(
                    "property",
                    format!("a cell has no packing property `{name}`"),
                );
                self.report(
                    name.location,
                    fault.maybe_help(suggest::choices(name, PACKING.map(|it| it.0))),
                );
            }
        }
    }
}
