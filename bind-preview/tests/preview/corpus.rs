//! Layouts of real applications. `BIND_CORPUS_STEP=1` draws all, and `BIND_PICTURES` names a folder
//! in which to keep the pictures and the messages.

use crate::Folder;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, env, fs, io::Write};

fn layouts_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let found = paths.flat_map(|it| {
        if it.is_dir() {
            layouts_below(&it)
        } else {
            vec![it]
        }
    });
    found
        .filter(|it| it.extension() == Some("ui".as_ref()))
        .collect()
}

#[test]
fn each_layout_is_drawn_or_has_a_mistake_or_no_widget() {
    let Some(corpus) = env::var_os("BIND_CORPUS").map(PathBuf::from) else {
        writeln!(std::io::stderr(), "skipped: BIND_CORPUS is not set").ok();
        return;
    };
    let step = env::var("BIND_CORPUS_STEP").map_or(40, |it| it.parse().unwrap());
    let mut layouts = layouts_below(&corpus);
    layouts.sort();
    let (mut counts, mut failures) = (BTreeMap::<_, usize>::new(), Vec::new());
    for layout in layouts.iter().step_by(step) {
        let folder = Folder::with(&[]);
        let (code, said) = folder.shoot(layout, &[]);
        let outcome = match code {
            Some(0) if folder.picture().size.0 > 0 => "drawn",
            Some(1) if said.contains("but the version here is") => "needs newer libraries",
            Some(1) if said.contains("it has no widget") => "has no widget",
            Some(1) if !said.contains("cannot preview") => "has a mistake",
            _ => {
                failures.push(format!("{} ({code:?}): {said}", layout.display()));
                "failed"
            }
        };
        *counts.entry(outcome).or_default() += 1;
        if let Some(kept) = env::var_os("BIND_PICTURES").map(PathBuf::from) {
            let name = layout
                .strip_prefix(&corpus)
                .unwrap()
                .to_string_lossy()
                .replace('/', "+");
            fs::write(
                kept.join(format!("{name}.txt")),
                format!("{outcome}\n{said}"),
            )
            .unwrap();
            fs::copy(folder.path("out.png"), kept.join(format!("{name}.png"))).ok();
        }
    }
    println!("{counts:#?}");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(counts.contains_key("drawn"));
}
