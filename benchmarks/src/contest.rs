//! One piece of user interface, built, bound and dropped in seven ways.

use gtk::{glib, prelude::*};

use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds_each};

/// Each contender builds the widgets, keeps three of them as fields and connects one click handler.
/// What it returns owns them all.
pub struct Contest {
    pub name: &'static str,
    /// How many are built for one sample.
    pub batch: u32,
    pub view: fn() -> gtk::Widget,
    pub by_hand: fn() -> gtk::Widget,
    pub relm4: fn() -> gtk::Widget,
    pub builder: fn() -> gtk::Widget,
    pub subclass: fn() -> gtk::Widget,
    pub drop_in: fn() -> gtk::Widget,
    pub template: fn() -> gtk::Widget,
}

impl Contest {
    pub fn report(&self) {
        let all = [
            self.view,
            self.by_hand,
            self.relm4,
            self.builder,
            self.subclass,
            self.drop_in,
            self.template,
        ];
        // In reverse, so that gtk4-rs's template gets its class name.
        for build in all.into_iter().rev() {
            let root = build();
            assert_eq!(
                describe(&root),
                describe(&(self.by_hand)()),
                "the contenders differ"
            );
            let weak = root.downgrade();
            drop(root);
            assert!(weak.upgrade().is_none(), "a contender leaks");
        }
        let [view, by_hand, relm4, builder, subclass, drop_in, template] =
            interleave(300, |index| seconds_each(self.batch, || drop(all[index]())));
        let row = |work, ours, peer, target| report::row(work, ours, peer, Unit::Seconds, target);
        row(self.name, view, ("by hand", by_hand), Target::AtMost(1.15));
        row("", view, ("Relm4 `view!`", relm4), Target::None);
        row("", view, ("GtkBuilder", builder), Target::None);
        row(
            "… as a drop-in template",
            drop_in,
            ("a subclass by hand", subclass),
            Target::AtMost(1.15),
        );
        row("", drop_in, ("gtk4-rs template", template), Target::None);
    }
}

/// The plain properties of a widget and of all inside it.
fn describe(widget: &gtk::Widget) -> Vec<String> {
    let properties = widget.list_properties();
    let readable = properties
        .iter()
        .filter(|it| it.flags().contains(glib::ParamFlags::READABLE));
    let mut facts: Vec<_> = readable
        .filter_map(|it| {
            let text = widget
                .property_value(it.name())
                .transform::<String>()
                .ok()?;
            Some(format!("{} = {:?}", it.name(), text.get::<Option<&str>>()))
        })
        .chain(widget.css_classes().iter().map(ToString::to_string))
        .collect();
    facts.sort();
    let children = std::iter::successors(widget.first_child(), WidgetExt::next_sibling);
    facts.extend(children.flat_map(|child| describe(&child)));
    facts
}
