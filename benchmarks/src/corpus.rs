//! The layouts of real applications, from the folder that `BIND_CORPUS` names.

use std::path::{Path, PathBuf};

use bind_core::__private::{Inflation, Layout};
use bind_core::testing::{settle, take_logs};
use bind_layout::{model::Expression, plan};
use gtk::{glib, prelude::*};

use crate::plain_xml::without_template;
use crate::report::{self, Target, Unit};
use crate::timing::{cpu_seconds, interleave};

/// The times of the first inflation, of later ones, and of GtkBuilder.
type Times = [f64; 3];

pub fn report() {
    let Some(folder) = std::env::var_os("BIND_CORPUS") else {
        return eprintln!("skipped the corpus: BIND_CORPUS names no folder of layouts");
    };
    let mut paths = files(folder.as_ref());
    paths.sort();
    let mut all: Vec<_> = paths
        .iter()
        .filter_map(|path| Some((time(path)?, path)))
        .collect();
    for (column, work) in [(1, "inflated again"), (0, "inflated for the first time")] {
        all.sort_by(|(a, _), (b, _)| (a[column] / a[2]).total_cmp(&(b[column] / b[2])));
        let (Some(median), Some(worst)) = (all.get(all.len() / 2), all.last()) else {
            return;
        };
        let median_work = format!("{} real layouts {work}: median", all.len());
        // Many layouts are called `main.ui`.
        let place = worst
            .1
            .iter()
            .skip(worst.1.iter().count().saturating_sub(2));
        let worst_work = format!("… worst (`{}`)", PathBuf::from_iter(place).display());
        for (work, (times, _)) in [(median_work, median), (worst_work, worst)] {
            report::row(
                &work,
                times[column],
                ("GtkBuilder", times[2]),
                Unit::Seconds,
                Target::AtMost(1.05),
            );
        }
    }
}

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => path
            .extension()
            .filter(|it| *it == "ui")
            .map(|_| path.to_owned())
            .into_iter()
            .collect(),
    }
}

/// `None` if GtkBuilder cannot build the layout in silence without its application.
fn time(path: &Path) -> Option<Times> {
    let xml = without_template(&std::fs::read_to_string(path).ok()?)?;
    let layout = bind_layout::Layout::from_text(&xml, "", None).ok()?;
    if layout.objects().iter().any(aborts_alone) {
        return None;
    }
    let scope = scope_of(&layout);
    let with_builder = || {
        let builder = gtk::Builder::new();
        builder.set_scope(Some(&scope));
        builder.add_from_string(&xml).map(|()| builder)
    };
    let is_built = with_builder().is_ok();
    clean_up();
    if !(take_logs().is_empty() & is_built) {
        return None;
    }
    let table: &str = plan::table(&layout, &plan::Options::default()).leak();
    let fresh = || &*Box::leak(Box::new(Layout::new(table)));
    let used = fresh();
    let sample = |index| {
        let (mut inflation, mut builder) = (None, None);
        let elapsed = cpu_seconds(|| match index {
            0 => inflation = Some(Inflation::new(fresh(), None, Some(&scope), || ())),
            1 => inflation = Some(Inflation::new(used, None, Some(&scope), || ())),
            _ => builder = with_builder().ok(),
        });
        drop((inflation, builder));
        clean_up();
        elapsed
    };
    let mut times: Times = interleave(3, sample);
    // Where costly widgets leave little to choose, noise decides unless there are more samples.
    for (close, seconds, least) in [(0.96, 0.05, 8), (0.98, 1.0, 40), (1.02, 5.0, 200)] {
        if times[0].max(times[1]) > close * times[2] {
            times = interleave(
                ((seconds / times[2]) as usize).clamp(least, 10 * least),
                sample,
            );
        }
    }
    settle();
    take_logs();
    Some(times)
}

/// Whether GTK aborts on an object that lacks its subclass, resources or settings.
fn aborts_alone(object: &bind_layout::Object) -> bool {
    object.class_name == "GtkWidget"
        || object.is_a("GtkEmojiChooser")
        || object.is_a("GtkListItemFactory") && object.property("resource").is_some()
}

fn clean_up() {
    for window in gtk::Window::list_toplevels() {
        window.downcast::<gtk::Window>().unwrap().destroy();
    }
    glib::MainContext::default().iteration(false);
    // glibc puts off a part of freeing until the next large allocation, which would be a contender's.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4096)));
}

/// Has every callback of the layout, as a function that does nothing.
fn scope_of(layout: &bind_layout::Layout) -> gtk::BuilderScope {
    let scope = gtk::BuilderRustScope::new();
    for object in layout.with_factories().iter().flat_map(|it| it.objects()) {
        for signal in object.signals() {
            scope.add_callback(signal.handler.as_str(), |_| None);
        }
        for expression in object.expressions().flat_map(Expression::descendants) {
            if let Expression::Closure(closure) = expression {
                let type_name = closure.type_name.to_string();
                scope.add_callback(closure.function.as_str(), move |_| {
                    glib::Type::from_name(&type_name).map(glib::Value::from_type)
                });
            }
        }
    }
    scope.upcast()
}
