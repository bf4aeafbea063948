//! Turns a checked layout into its [`Table`].
//!
//! Ids are resolved to positions, and values are converted to their types. Where a tag can be read
//! only by its own class, GtkBuilder makes the objects from XML in the table. Bindings, signals and
//! the other tags are steps even then, so that a view is bound before its first callback either way.

mod direct;
mod expressions;
mod foreign;
mod grids;
mod literals;
mod lowering;
mod menus;
mod objects;
mod options;
mod parts;
mod properties;
mod tags;
mod timing;
mod watches;
mod xml;

use bind_table::{Action, Declaration, Table};

use crate::{Diagnostic, Fault, Layout, Warning};
pub use direct::{Fallback, fallback};
pub use foreign::{ONLY_WHEN_MADE, steps_of_xml};
use literals::word;
use lowering::Lowering;
pub use options::Options;
pub use parts::{Parts, WEAK};
pub use watches::watches;

/// The [encoded](Table::encode) table of a layout in which [`check`](crate::check()) found no error.
pub fn table(layout: &Layout, options: &Options) -> String {
    let mut lowering = Lowering::of(layout, options);
    if !lowering.is_direct {
        lowering.build_only_by(Action::Parse(xml::of(&lowering).into()));
    }
    let top_level = layout.top_level().map(|object| object.index);
    let objects = layout.objects().iter().map(|object| Declaration {
        id: object.id.as_deref().map(word),
        part: lowering.parts.part_of(object.index),
    });
    let table = Table {
        path: word(layout.name()),
        domain: layout.domain().map(word),
        resource_prefix: options.resource_prefix.as_deref().map(word),
        has_callbacks: timing::has_callbacks(layout, !options.own_signals),
        root: options.root,
        template: layout.template().map(|template| template.index),
        top_level: top_level.filter(|&it| Some(it) != options.root).collect(),
        referrers_of_root: lowering.referrers_of_root(),
        objects: objects.collect(),
        parts: lowering.into_parts(),
    };
    table.encode()
}

/// What is wrong with [`Options::lazy`].
pub fn check_lazy(layout: &Layout, options: &Options) -> Vec<Diagnostic> {
    if options.lazy.is_empty() {
        return Vec::new();
    }
    if let Some(Fallback { reason, place }) = fallback(layout) {
        let message = format!("`lazy` has no effect, since {reason}");
        let help = "move this object to a layout of its own";
        return vec![
            Fault::warning(Warning::Ignored, message)
                .help(help)
                .at(place),
        ];
    }
    let named = options.lazy.iter();
    let useless =
        named.filter_map(|&widget| parts::check_container(layout, options, &layout[widget]));
    useless
        .chain(Lowering::of(layout, options).early_uses)
        .collect()
}
