//! Has GtkBuilder make the objects of a layout that steps cannot.

use gtk::prelude::*;

use super::raw;
use super::run::Run;

impl Run<'_> {
    /// Fills the slots through GtkBuilder. In `xml`, every object has an id.
    pub fn parse(&mut self, xml: &str) {
        raw::register_plain_widget();
        let builder = self.builder().clone();
        let parsed = match self.template {
            Some(instance) => {
                builder.set_current_object(Some(instance));
                builder.extend_with_template(instance, instance.type_(), xml)
            }
            None => builder.add_from_string(xml),
        };
        for (slot, declared) in self.program.objects.iter().enumerate() {
            self.slots[slot] = match declared.id {
                // The instance is still floating, and asking the builder for it would sink it.
                _ if self.template.is_some() && self.program.template == Some(slot) => {
                    self.template.cloned().map(Cast::upcast)
                }
                Some(id) => builder.object(id),
                None => builder.object(bind_table::names::made_up_id(slot)),
            };
        }
        if let Err(error) = parsed {
            let (line, mistake) = split_place(error.message()).unwrap_or((1, error.message()));
            self.program.report(line, mistake.to_owned());
        }
    }
}

/// The line and the rest of a message that begins with `input:line:column`.
fn split_place(message: &str) -> Option<(usize, &str)> {
    let (_, place) = message.split_once(':')?;
    let (line, rest) = place.split_once(':')?;
    Some((line.parse().ok()?, rest.split_once(' ')?.1))
}
