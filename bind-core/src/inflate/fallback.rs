//! Has GtkBuilder make the objects of a layout that steps cannot.

use bind_table::{ObjectId, names::made_up_id};
use gtk::prelude::*;

use super::{mistake::lacking, pass::Pass, raw};

/// In `xml`, every object has an id.
pub(super) fn parse(xml: &str, pass: &mut Pass) {
    raw::register_plain_widget();
    let (builder, program) = (pass.builder().clone(), pass.program);
    let parsed = match pass.template {
        Some(instance) => {
            builder.set_current_object(Some(instance));
            builder.extend_with_template(instance, instance.type_(), xml)
        }
        None => builder.add_from_string(xml),
    };
    for (index, object) in pass.objects.iter_mut().enumerate() {
        *object = match (pass.template, program.id(ObjectId(index))) {
            // The instance is still floating, and asking the builder for it would sink it.
            (Some(instance), _) if program.table.template == Some(ObjectId(index)) => {
                Some(instance.clone().upcast())
            }
            (_, Some(id)) => builder.object(id),
            (_, None) => builder.object(made_up_id(index)),
        };
    }
    if let Err(error) = parsed {
        let (line, mistake) = split_place(error.message()).unwrap_or((1, error.message()));
        // GtkBuilder names the class right after these words.
        let starts = ["Invalid object type '", "Invalid property: "];
        let class = starts.iter().find_map(|start| mistake.strip_prefix(start));
        program.report(line, lacking(class.unwrap_or_default(), mistake.to_owned()));
    }
}

/// The line and the rest of a message that begins with `input:line:column`.
fn split_place(message: &str) -> Option<(usize, &str)> {
    let (_, place) = message.split_once(':')?;
    let (line, rest) = place.split_once(':')?;
    Some((line.parse().ok()?, rest.split_once(' ')?.1))
}
