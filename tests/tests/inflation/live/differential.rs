//! Edits layouts at random, and holds the patched instance against a fresh one after each edit.
//!
//! `BIND_EDITS` is the number of edits, and `BIND_FIRST_SEED` the number of the first series.
//! `BIND_SHOW_EDITS` prints each edit before it is tried.

use std::collections::{BTreeMap, BTreeSet};

use bind_core::__private::Reached;
use bind_core::testing::{Leaks, settle, take_logs};
use bind_layout::markup::{self, Element};
use bind_layout::model::ObjectKind;
use bind_layout::{Layout, Object, Options, Severity, check};
use bind_tests::elements::write;
use fastrand::Rng;

use super::editor::Editor;
use super::shown::{Shown, compare, options_of, show};
use super::table;
use crate::support::life::clean_up;
use crate::support::{run, snapshot::Snapshot};
use crate::{corpus, own_layouts, random::random_layout};

const EDITS_IN_A_ROW: usize = 12;
/// These show the machine's files, fonts or devices as they come.
const UNSTEADY: [&str; 6] = [
    "GtkEmojiChooser",
    "GtkFileChooser",
    "GtkFontChooser",
    "GtkAppChooser",
    "GtkVideo",
    "GtkPrint",
];

#[derive(Default)]
struct Tally {
    applied: BTreeMap<&'static str, usize>,
    refused: BTreeMap<&'static str, usize>,
    failures: Vec<String>,
}

impl Tally {
    fn edits(&self) -> usize {
        self.applied
            .values()
            .chain(self.refused.values())
            .sum::<usize>()
            + self.failures.len()
    }
}

#[test]
fn a_patched_instance_is_like_a_fresh_one() {
    run(|| {
        let number = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
        let (edits, first) = (number("BIND_EDITS", 120), number("BIND_FIRST_SEED", 0));
        let (own, corpus) = seeds();
        let (donors, options) = ([&own[..], &corpus].concat(), Options::installed());
        let mut tally = Tally::default();
        for seed in first.. {
            if tally.edits() >= edits {
                break;
            }
            let mut rng = Rng::with_seed(seed as u64);
            let layout = match (seed % 10, corpus.len()) {
                (0, _) | (2..6, 0) => own[rng.usize(..own.len())].clone(),
                (1, _) | (_, 0) => markup::parse(&random_layout(seed as u64))
                    .unwrap()
                    .remove(0),
                _ => corpus[rng.usize(..corpus.len())].clone(),
            };
            println!("seed {seed}, after {} edits", tally.edits());
            let editor = Editor {
                rng,
                donors: &donors,
            };
            if let Err(failure) = edit_in_a_row(layout, editor, &options, &mut tally) {
                println!("seed {seed} FAILED: {failure}");
                tally.failures.push(format!("seed {seed}"));
            }
            clean_up();
        }
        let (applied, refused) = (
            tally.applied.values().sum::<usize>(),
            tally.refused.values().sum::<usize>(),
        );
        println!(
            "{applied} applied: {:#?}\n{refused} refused: {:#?}",
            tally.applied, tally.refused
        );
        assert_eq!(tally.failures, [""; 0]);
        // In a short run, one layout that takes no edit, such as a window of shortcuts, is a tenth of all.
        let percent = if edits < 1000 { 80 } else { 95 };
        assert!(applied * 100 >= (applied + refused) * percent);
    });
}

fn seeds() -> (Vec<Element>, Vec<Element>) {
    let mut corpus = corpus::layouts().unwrap_or_default();
    corpus::register_application_classes(&mut corpus);
    corpus.retain(|it| !UNSTEADY.iter().any(|class| it.1.contains(class)));
    let mut own = own_layouts::layouts();
    own.sort();
    let parse = |xml: &str| {
        markup::parse(xml)
            .ok()?
            .into_iter()
            .find(|it| it.name == "interface")
    };
    (
        own.iter().filter_map(|it| parse(&it.1)).collect(),
        corpus.iter().filter_map(|it| parse(&it.1)).collect(),
    )
}

/// Each element begins a line.
fn read(root: &Element) -> Option<Layout> {
    Layout::from_text(
        &write(root).replace("><", ">\n<").replace(">\n</", "></"),
        "test.ui",
        None,
    )
    .ok()
}

fn lines_with_errors(layout: &Layout, options: &Options) -> BTreeSet<usize> {
    let errors = check(layout, options)
        .into_iter()
        .filter(|it| it.severity == Severity::Error);
    // No resources are loaded here.
    let factories = layout
        .objects()
        .iter()
        .filter(|it| it.is_a("GtkBuilderListItemFactory"));
    let empty = factories.filter(|it| it.property("bytes").is_none());
    // GTK ends the program for a page whose child is of an unknown class.
    let builder = gtk::Builder::new();
    let is_unknown = |it: &&Object| {
        it.kind == ObjectKind::Object && !builder.type_from_name(&it.class_name).is_valid()
    };
    let empty = empty.chain(layout.objects().iter().filter(is_unknown));
    let places = errors
        .map(|it| it.place)
        .chain(empty.map(|it| layout.place(it.location)));
    places.map(|it| it.line).collect()
}

/// How much of a layout has no effect, because something else takes its place.
fn overwritten(layout: &Layout, options: &Options) -> usize {
    let warnings = check(layout, options).into_iter();
    warnings
        .filter(|it| ["duplicate-property", "ignored"].contains(&it.name))
        .count()
}

/// Takes out what needs the application's code, or a newer GTK.
fn usable(mut root: Element, options: &Options) -> Option<(Element, Layout, Shown)> {
    fn prune(element: &mut Element, layout: &Layout, lines: &BTreeSet<usize>) {
        let is_bad = |it: &Element| lines.contains(&layout.place(it.location()).line);
        let holds_bad = |it: &Element| it.children_named("object").any(is_bad);
        element.children.retain(|it| !is_bad(it) && !holds_bad(it));
        element
            .children
            .iter_mut()
            .for_each(|it| prune(it, layout, lines));
    }
    for _ in 0..8 {
        let layout = read(&root)?;
        let mut lines = lines_with_errors(&layout, options);
        if lines.is_empty() {
            options_of(&layout).root?;
            let shown = Shown::new(&layout)?;
            let mut logs = take_logs();
            if logs.is_empty() {
                show(&[&shown]);
                logs = take_logs();
            }
            if logs.is_empty() {
                return Some((root, layout, shown));
            }
            let line = |message: &str| {
                message
                    .strip_prefix("test.ui:")?
                    .split(':')
                    .next()?
                    .parse::<usize>()
                    .ok()
            };
            lines = logs.iter().filter_map(|it| line(&it.message)).collect();
            lines.first()?;
        }
        root = markup::parse(layout.xml()).ok()?.remove(0);
        prune(&mut root, &layout, &lines);
        take_logs();
    }
    None
}

fn edit_in_a_row(
    seed: Element,
    mut editor: Editor,
    options: &Options,
    tally: &mut Tally,
) -> Result<(), String> {
    let Some((mut root, mut source, live)) = usable(seed, options) else {
        return Ok(());
    };
    let (mut leaks, mut fresh_leaks) = (Leaks::default(), Leaks::default());
    // This shows what GTK leaks without any edit.
    let unedited = compare(
        &live,
        &Shown::new(&source).unwrap(),
        (&mut leaks, &mut fresh_leaks),
    );
    unedited.map_or(Ok(()), |it| Err(format!("before any edit\n{it}\nEND")))?;
    take_logs();
    let end = tally.edits() + EDITS_IN_A_ROW;
    for _ in 0..EDITS_IN_A_ROW * 5 {
        if tally.edits() == end {
            break;
        }
        let mut edited = root.clone();
        let count = if editor.rng.u8(..4) == 0 { 3 } else { 1 };
        let kinds = Vec::from_iter((0..count).filter_map(|_| editor.change(&mut edited)));
        let root_class = |it: &Layout| {
            options_of(it)
                .root
                .map(|root| (it[root].class_name.to_string(), it[root].kind))
        };
        let is_valid = |it: &Layout| {
            it.xml() != source.xml()
                && root_class(it) == root_class(&source)
                && lines_with_errors(it, options).is_empty()
                && overwritten(it, options) <= overwritten(&source, options)
        };
        let Some(new) = read(&edited).filter(is_valid) else {
            continue;
        };
        if std::env::var_os("BIND_SHOW_EDITS").is_some() {
            println!("BEFORE\n{}\nAFTER {kinds:?}\n{}", source.xml(), new.xml());
        }
        let Some(fresh) = Shown::new(&new) else {
            continue;
        };
        let mut is_silent = take_logs().is_empty();
        if is_silent {
            show(&[&fresh]);
            is_silent = take_logs().is_empty();
        }
        if !is_silent {
            drop(fresh);
            settle();
            take_logs();
            continue;
        }

        let outcome = live
            .layout
            .patch(table(&new, &options_of(&new)), &Reached::default());
        // After a refusal, both the living instance and the next one are those of the old layout.
        let (expected, fresh) = match &outcome {
            Ok(()) => (&new, fresh),
            Err(_) => (&source, Shown::new(&source).unwrap()),
        };
        let mut failure = compare(&live, &fresh, (&mut leaks, &mut fresh_leaks));
        let mut logs = take_logs();
        if !logs.is_empty() {
            // Some getters complain, as those of a box do that has another layout manager.
            Snapshot::of(&fresh.top_level());
            let of_getters = take_logs();
            logs.retain(|it| !of_getters.contains(it));
        }
        if failure.is_none() && (outcome.is_err() || tally.edits() + 1 == end) {
            let later = Shown::of(live.layout, expected).unwrap();
            failure = compare(&later, &fresh, (&mut leaks, &mut fresh_leaks))
                .map(|it| format!("a later instance\n{it}"));
        }
        if let Some(failure) = failure.or(logs.first().map(|it| format!("logged {it}"))) {
            return Err(format!(
                "{kinds:?} {outcome:?}\n{failure}\nBEFORE\n{}\nAFTER\n{}\nEND",
                source.xml(),
                new.xml()
            ));
        }
        drop(fresh);
        take_logs();
        match outcome {
            Ok(()) => {
                *tally
                    .applied
                    .entry(if let [kind] = kinds[..] {
                        kind
                    } else {
                        "several changes"
                    })
                    .or_default() += 1;
                (root, source) = (edited, new);
            }
            Err(refusal) => {
                println!("refused {kinds:?}: {refusal}");
                *tally.refused.entry(refusal.kind).or_default() += 1;
            }
        }
    }
    drop(live);
    clean_up();
    // What all layouts share stays, and so does what GTK itself never frees.
    let leaked = || {
        let class = |name: &str| name.split(' ').next().map(String::from);
        let excused = BTreeSet::from_iter(fresh_leaks.alive().into_iter().map(class));
        BTreeSet::from_iter(
            leaks
                .alive()
                .into_iter()
                .filter(|it| !excused.contains(&class(it))),
        )
    };
    for _ in 0..40 {
        if leaked().is_empty() {
            return Ok(());
        }
        bind_core::testing::run_for(std::time::Duration::from_millis(50));
    }
    Err(format!("leaked {:?}\n{}\nEND", leaked(), source.xml()))
}
