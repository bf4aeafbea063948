//! Layouts that GTK loads, but that cannot do what their author meant.

mod accessibility;
mod arrangement;
mod mnemonics;
mod omissions;
mod reach;
mod signals;
mod typing;

pub use signals::never_emitted;

use crate::model::Problems;
use crate::{Fault, Layout, Location, Object, Options, Warning};
use reach::Reach;

type Problem = (Location, Fault);

const OF_OBJECTS: &[fn(&Reach, &Object) -> Option<Problem>] = &[
    arrangement::list_that_cannot_scroll,
    arrangement::row_outside_a_list,
    arrangement::shortcuts_outside_a_section,
    omissions::breakpoint_without_size,
    omissions::layout_without_content,
    omissions::no_default_widget,
    omissions::page_without_title,
    omissions::row_with_dead_action,
    typing::input_without_focus,
];

pub(super) fn check(layout: &Layout, options: &Options, problems: &mut Problems) {
    for part in layout.with_factories() {
        let mut reach = Reach::new(part, options);
        for object in part.objects() {
            for signal in object.signals() {
                let fault = reach.never_emitted(object, signal.name_and_detail().0);
                (problems.0).extend(fault.map(|it| (signal.name.location, it)));
            }
            let found = OF_OBJECTS.iter().filter_map(|check| check(&reach, object));
            problems
                .0
                .extend(found.chain(typing::typed_markup(&reach, object)));
        }
        if options.accessibility {
            // These were asked for, and names are seldom given in code.
            reach.trusts_unseen_code = false;
            accessibility::check(&reach, problems);
            mnemonics::check(&reach, problems);
        }
    }
}

fn unusable(at: Location, message: impl Into<String>, help: impl Into<String>) -> Option<Problem> {
    Some((at, Fault::warning(Warning::Unusable, message).help(help)))
}
