//! A field for each id whose name `#[bind_all]` would spell badly, or give twice.

use super::names::{self, Names};
use super::types::Types;
use bind_layout::Layout;
use bind_layout::model::ObjectKind;

pub(super) fn write(layout: &Layout, types: &mut Types) -> String {
    let mut taken = Names::default();
    let mut code = String::new();
    for (id, object) in layout
        .ids()
        .filter(|(_, object)| object.kind != ObjectKind::Template)
    {
        let name = taken.derive(id);
        if name == id.replace('-', "_") {
            continue;
        }
        let argument = names::id_argument(id);
        let rust_type = object.class.map_or_else(
            || names::of_type(&object.class_name),
            |class| types.of_class(class),
        );
        code += &format!("    #[bind_view({argument})]\n    pub {name}: {rust_type},\n");
    }
    code
}
