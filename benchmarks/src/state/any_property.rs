//! A change that reaches a property for which bind knows no setter.

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

use super::{LABELS, model::Model};
use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds_each};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkRevealer" id="revealer"/></interface>"#)]
struct Slide {
    duration: State<u32>,
}

#[handlers]
impl Slide {
    #[bind_to(revealer.transition_duration)]
    fn duration(&self) -> u32 {
        self.duration.get()
    }
}

pub fn report() {
    let slides = Vec::from_iter((0..LABELS).map(|_| Slide::inflate()));
    let bound = Vec::from_iter((0..LABELS).map(|_| {
        let (model, revealer) = (glib::Object::new::<Model>(), gtk::Revealer::new());
        model
            .bind_property("number", &revealer, "transition-duration")
            .build();
        (model, revealer)
    }));
    let mut changes = [0_u32; 2];
    let [ours, theirs] = interleave(100, |side| {
        seconds_each(4000, || {
            changes[side] += 1;
            let (number, index) = (changes[side], changes[side] as usize % LABELS);
            match side {
                0 => slides[index].duration.set(number),
                _ => bound[index].0.set_number(number),
            }
        })
    });
    let last = changes[0] as usize % LABELS;
    let shown = [slides[last].root(), &bound[last].1].map(gtk::Revealer::transition_duration);
    assert_eq!(shown, changes);
    let (work, peer) = (
        "A change reaches a property by its name",
        ("`bind_property`", theirs),
    );
    report::row(work, ours, peer, Unit::Seconds, Target::Faster(2.0));
}
