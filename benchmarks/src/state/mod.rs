//! From a change of a value to its label.

mod any_property;
mod model;
mod relm;
mod rows;

use std::{cell::Cell, rc::Rc};

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

use self::model::Model;
use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds_each};

const LABELS: usize = 200;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkButton" id="button">
  <child><object class="GtkLabel" id="label"/></child>
</object></interface>"#)]
struct Tile {
    #[bind_view]
    label: gtk::Label,
    number: State<u32>,
}

#[handlers]
impl Tile {
    #[bind_to(label.label)]
    fn text(&self) -> String {
        self.number.get().to_string()
    }

    #[on_click(button)]
    fn count_up(&self) {
        (0..1000).for_each(|_| self.number.update(|number| *number += 1));
    }
}

/// Labels, and a way to make one of them show a number.
struct Contender {
    labels: Vec<gtk::Label>,
    set: Box<dyn Fn(usize, u32)>,
    changes: Cell<u32>,
}

impl Contender {
    fn new(labels: Vec<gtk::Label>, set: impl Fn(usize, u32) + 'static) -> Self {
        let (set, changes) = (Box::new(set), Cell::new(0));
        Self {
            labels,
            set,
            changes,
        }
    }

    /// The time of one change. Each goes to another label.
    fn time(&self, count: u32) -> f64 {
        let index = |number: u32| number as usize % LABELS * (self.labels.len() / LABELS);
        let seconds = seconds_each(count, || {
            let number = self.changes.get() + 1;
            self.changes.set(number);
            (self.set)(index(number), number);
        });
        let last = self.changes.get();
        assert_eq!(self.labels[index(last)].label(), last.to_string());
        seconds
    }
}

fn with_states(count: usize) -> Contender {
    let tiles = Vec::from_iter((0..count).map(|_| Tile::inflate()));
    let labels = tiles.iter().map(|tile| tile.label.clone()).collect();
    let states = Vec::from_iter(tiles.into_iter().map(|tile| (tile.number.clone(), tile)));
    Contender::new(labels, move |index, number| states[index].0.set(number))
}

/// Each is in a button, as ours are.
fn labels() -> (Vec<gtk::Label>, Vec<gtk::Button>) {
    let label_in_button = |_| {
        let label = gtk::Label::new(None);
        (label.clone(), gtk::Button::builder().child(&label).build())
    };
    (0..LABELS).map(label_in_button).unzip()
}

fn with_setters() -> Contender {
    let (labels, buttons) = labels();
    let own = Vec::from_iter(labels.iter().cloned().zip(buttons));
    Contender::new(labels, move |index, number| {
        own[index].0.set_label(&number.to_string())
    })
}

fn with_properties(set: fn(&Model, u32)) -> Contender {
    let (labels, buttons) = labels();
    let bind = |label: &gtk::Label| {
        let model: Model = glib::Object::new();
        let binding = model.bind_property("number", label, "label");
        binding
            .transform_to(|_, number: u32| Some(number.to_string()))
            .build();
        model
    };
    let models = Vec::from_iter(labels.iter().map(bind).zip(buttons));
    Contender::new(labels, move |index, number| set(&models[index].0, number))
}

pub fn report() {
    let all = [
        with_states(LABELS),
        with_setters(),
        with_properties(|model, number| model.set_number(number)),
        with_properties(Model::store),
        relm::with_watch(),
        relm::with_track(),
    ];
    let counts = [4000, 4000, 4000, 4000, 40, 4000];
    let [ours, setter, property, notified, watch, track] =
        interleave(100, |index| all[index].time(counts[index]));
    let row = |work, ours, peer, target| report::row(work, ours, peer, Unit::Seconds, target);
    row(
        "A change reaches one of 200 labels",
        ours,
        ("`set_label`", setter),
        Target::AtMost(1.3),
    );
    row("", ours, ("`bind_property`", property), Target::Faster(2.0));
    row(
        "",
        ours,
        ("… with `notify` by hand", notified),
        Target::None,
    );
    row("", ours, ("Relm4 `#[watch]`", watch), Target::Faster(50.0));
    row("", ours, ("Relm4 `#[track]`", track), Target::None);

    // The others did not exist during the first round. The setter shows how the machine has drifted.
    let later = [&with_states(20_000), &all[1]];
    let [among_many, setter_now] = interleave(100, |index| later[index].time(4000));
    let among_few = ("among 200", ours * setter_now / setter);
    row(
        "… among 20,000 bindings",
        among_many,
        among_few,
        Target::AtMost(1.1),
    );

    any_property::report();
    report_writes();
    rows::report();
}

fn report_writes() {
    let writes_to = |label: &gtk::Label, change: &dyn Fn()| {
        let writes = Rc::new(Cell::new(0_u32));
        let own = writes.clone();
        label.connect_label_notify(move |_| own.set(own.get() + 1));
        change();
        assert_eq!(label.label(), "1000");
        f64::from(writes.get())
    };
    let (tile, peer) = (Tile::inflate(), with_properties(Model::store));
    let ours = writes_to(&tile.label, &|| tile.root().emit_clicked());
    let theirs = writes_to(&peer.labels[0], &|| {
        (1..=1000).for_each(|it| (peer.set)(0, it))
    });
    let (work, peer) = (
        "Writes after 1,000 changes in one handler",
        ("`bind_property`", theirs),
    );
    report::row(work, ours, peer, Unit::Count, Target::Faster(1000.0));
}
