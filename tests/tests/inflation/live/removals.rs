//! Takes each property that can be null from each class of the catalogue.

use std::collections::HashSet;

use bind_core::{__private::Inflation, testing::take_logs};
use bind_layout::catalogue::{self, Class, Library, ValueType};
use bind_layout::{Options, Severity, check};
use bind_tests::OUTWARD;
use gtk::{glib, prelude::*};

use super::{interface, object, options_of, patch, property};
use crate::support::{compile, raw, run};

/// With these set to `a`, GTK ends the program without any edit.
const FATAL: [&str; 2] = ["appdata-resource-path", "language"];

/// Some setters do not expect the null that their property begins with.
#[test]
fn removing_any_text_or_object_neither_crashes_nor_logs() {
    run(|| {
        let (options, builder) = (Options::installed(), gtk::Builder::new());
        let (mut applied, mut unseen) = (0, 0);
        let is_made = |it: &&Class| {
            !it.is_abstract()
                && !it.is_interface()
                && builder.type_from_name(it.name()).is_valid()
                && matches!(it.library(), Library::Gtk | Library::Adw)
                && !OUTWARD.iter().any(|part| it.name().contains(part))
        };
        let classes = Vec::from_iter(catalogue::classes().iter().filter(is_made));
        let mut tried = HashSet::new();

        for (class, spec) in classes
            .iter()
            .flat_map(|&class| class.properties().map(move |it| (class, it)))
        {
            let value = match spec.value_type() {
                _ if !spec.is_writable()
                    || FATAL.contains(&spec.name)
                    || !tried.insert((spec.owner.name(), spec.name)) =>
                {
                    continue;
                }
                ValueType::String => "a".to_owned(),
                ValueType::Object(_) => {
                    let wanted = catalogue::class(spec.type_name).map_or("", Class::name);
                    let usual = ["GtkLabel", "GtkStringList", "GtkNoSelection", "GMenu"]
                        .map(catalogue::class);
                    let mut all = usual.into_iter().flatten().chain(classes.iter().copied());
                    let Some(found) = all.find(|it| it.is_a(wanted) && !it.is_a("GtkRoot")) else {
                        continue;
                    };
                    object(found.name(), "")
                }
                _ => continue,
            };

            let given = property(spec.name, &value);
            let Some(is_applied) = is_removed(class.name(), &given, &options) else {
                continue;
            };
            applied += usize::from(is_applied);
            // A rehearsal has neither the application's classes nor its closures.
            if class.is_widget() && !class.is_final() {
                let name = format!("Own{class}");
                glib::Type::from_name(&name).unwrap_or_else(|| {
                    raw::empty_subclass(&name, builder.type_from_name(class.name()))
                });
                unseen += usize::from(is_removed(&name, &given, &options) == Some(true));
            }
            if spec.value_type() == ValueType::String && spec.is_readable() {
                let closure = "<closure type='gchararray' function='a'/>";
                let given = format!("<binding name='{}'>{closure}</binding>", spec.name);
                unseen += usize::from(is_removed(class.name(), &given, &options) == Some(true));
            }
        }
        assert!(applied > 200 && unseen > 150, "{applied} {unseen}");
    });
}

/// Whether an edit can take `given` from an object of `class`, or `None` if the checks refuse either
/// version. Trying must not log.
fn is_removed(class: &str, given: &str, options: &Options) -> Option<bool> {
    let version = |given: &str| object("GtkBox", "") + &object(&format!("{class}#it"), given);
    let versions = [version(given), version("")].map(|it| interface(&it));
    let mut problems = versions.iter().flat_map(|it| check(it, options));
    if problems.any(|it| it.severity == Severity::Error) {
        return None;
    }
    println!("{class} {given}");
    let scope = gtk::BuilderRustScope::new();
    scope.add_callback("a", |_| Some("a".to_value()));
    let layout = compile(&versions[0], &options_of(&versions[0]));
    let live = Inflation::new(layout, None, Some(scope.upcast_ref()), || ());
    let is_removed = take_logs().is_empty() && patch(layout, &version("")).is_ok();
    assert_eq!(take_logs(), [], "{class} {given}");
    live.get("it")
        .and_downcast()
        .inspect(|it: &gtk::Window| it.destroy());
    drop(live);
    take_logs();
    Some(is_removed)
}
