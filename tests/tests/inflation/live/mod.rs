//! Edits to the living instances of a layout.
#![cfg(debug_assertions)]

mod children;
mod code;
mod differential;
mod editor;
mod properties;
mod refusals;
mod removals;
mod shown;
mod tags;
mod user;

use bind_core::__private::{Layout, Reached, Refusal};
use bind_core::testing::take_logs;
use bind_layout::plan;
use bind_table::Table;
use gtk::{glib, prelude::*};

use self::shown::{Shown, compare, options_of, show};
use crate::support::parse;

fn table(layout: &bind_layout::Layout, options: &plan::Options) -> Table {
    Table::decode(plan::table(layout, options).leak()).unwrap()
}

fn interface(objects: &str) -> bind_layout::Layout {
    match objects.starts_with("<interface") {
        true => parse(objects),
        false => parse(&format!("<interface>{objects}</interface>")),
    }
}

fn patch(layout: &'static Layout, objects: &str) -> Result<(), Refusal> {
    let source = interface(objects);
    layout.patch(table(&source, &options_of(&source)), &Reached::default())
}

/// An `<object>`. `head` is its class, and perhaps its id after a `#`.
fn object(head: &str, contents: &str) -> String {
    let head = head.replace('#', "' id='");
    format!("<object class='{head}'>{contents}</object>")
}

fn child(head: &str, contents: &str) -> String {
    format!("<child>{}</child>", object(head, contents))
}

fn property(name: &str, value: &str) -> String {
    format!("<property name='{name}'>{value}</property>")
}

fn shown(objects: &str) -> Shown {
    let source = interface(objects);
    let shown = Shown::new(&source).unwrap();
    show(&[&shown]);
    shown
}

impl Shown {
    fn named(&self) -> Vec<(glib::GString, glib::Object)> {
        let id = |it: &glib::Object| it.dynamic_cast_ref::<gtk::Buildable>()?.buildable_id();
        let [_, all] = self.objects();
        let all = all.into_iter();
        all.filter_map(|it| Some((id(&it)?, it))).collect()
    }

    #[track_caller]
    fn find<T: IsA<glib::Object>>(&self, id: &str) -> T {
        let found = self.named().into_iter().find(|it| it.0 == id);
        found.expect(id).1.dynamic_cast().unwrap()
    }

    #[track_caller]
    fn edit(&self, objects: &str) {
        patch(self.layout, objects).unwrap();
        show(&[self]);
        assert_eq!(take_logs(), []);
    }

    #[track_caller]
    fn assert_is_like(&self, objects: &str) {
        let leaks = (&mut Default::default(), &mut Default::default());
        if let Some(difference) = compare(self, &shown(objects), leaks) {
            panic!("{objects}\n{difference}");
        }
    }
}

/// Edits a shown instance through all `versions`. It has to be like a fresh one of each, and to keep
/// each object whose id and class stay.
#[track_caller]
fn assert_follows(versions: &[impl AsRef<str>]) {
    let live = shown(versions[0].as_ref());
    for pair in versions.windows(2) {
        let [old, new] = [pair[0].as_ref(), pair[1].as_ref()];
        let (before, sources) = (live.named(), [old, new].map(interface));
        if let Err(refusal) = patch(live.layout, new) {
            panic!("{refusal}\n{old}\n{new}");
        }
        live.assert_is_like(new);
        for (id, object) in before {
            let [old, new] = sources
                .each_ref()
                .map(|it| it.object(&id).map(|it| it.class_name.as_str()));
            assert!(
                old.is_none() || old != new || live.find::<glib::Object>(&id) == object,
                "{id}"
            );
        }
        assert_eq!(take_logs(), [], "{new}");
    }
}
