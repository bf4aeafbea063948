//! What three bindings add to the making of a row.

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

use super::model::Model;
use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds_each};

#[derive(BindView)]
#[layout("ui/row.ui")]
struct Bound {
    #[inject]
    texts: [State<String>; 3],
}

#[handlers]
impl Bound {
    #[bind_to(title.label)]
    fn title(&self) -> String {
        self.texts[0].get()
    }

    #[bind_to(subtitle.label)]
    fn subtitle(&self) -> String {
        self.texts[1].get()
    }

    #[bind_to(time.label)]
    fn time(&self) -> String {
        self.texts[2].get()
    }
}

#[derive(BindView)]
#[layout("ui/row.ui")]
struct Unbound {
    #[bind_views(title, subtitle, time)]
    labels: [gtk::Label; 3],
}

pub fn report() {
    let texts = ["Ada Lovelace", "About the engine", "12:30"];
    let states = texts.map(|text| State::new(text.to_owned()));
    let models: [Model; 3] =
        texts.map(|text| glib::Object::builder().property("text", text).build());
    let ours = || Bound::inflate(states.clone()).root().clone();
    let with_properties = || {
        let row = Unbound::inflate();
        for (model, label) in models.iter().zip(&row.labels) {
            model
                .bind_property("text", label, "label")
                .sync_create()
                .build();
        }
        row.root().clone()
    };
    let all: [&dyn Fn() -> gtk::Box; 2] = [&ours, &with_properties];
    for build in all {
        let row = build();
        let _window = bind_core::testing::show(&row);
        assert_eq!(bind_core::testing::labels(&row)[..3], texts);
        _window.destroy();
    }
    let [ours, theirs] = interleave(300, |index| seconds_each(20, || drop(all[index]())));
    let (work, peer) = (
        "Inflate and drop a row with three bindings",
        ("`bind_property`", theirs),
    );
    report::row(work, ours, peer, Unit::Seconds, Target::AtMost(1.0));
}
