//! Holds the checks against the real GtkBuilder, on layouts that are changed at random.
//!
//! `BIND_MUTATIONS` sets how many are tried, and `BIND_SEED` which.

mod catalogue;
mod generate;
mod mutate;
mod oracle;
mod rules;
mod scaffold;
mod size_groups;
mod verdict;

use bind_layout::markup;
use fastrand::Rng;
use std::{env, fs, path::Path};
use verdict::Tally;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().expect("a number"))
}

/// The valid layouts that the installed libraries are new enough for.
fn seeds() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/differential/seeds");
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path())
        .collect();
    paths.sort();
    let texts = paths.iter().map(|path| fs::read_to_string(path).unwrap());
    texts
        .filter(|xml| !verdict::ours(xml).iter().any(|it| it.name == "too-new"))
        .collect()
}

#[test]
fn the_seeds_are_valid_for_both() {
    let mut gtk = oracle::Oracle::default();
    let seeds = seeds();
    assert!(seeds.len() >= 12);
    for xml in seeds {
        assert_eq!(
            (verdict::ours(&xml), gtk.complaint(&xml)),
            (vec![], None),
            "{xml}"
        );
    }
}

#[test]
fn mutated_layouts_get_the_verdict_of_gtk_builder() {
    let seeds: Vec<_> = seeds()
        .iter()
        .map(|xml| markup::parse(xml).unwrap().remove(0))
        .collect();
    let mutator = mutate::Mutator::new(&seeds);
    let mut rng = Rng::with_seed(setting("BIND_SEED", 1));
    let mutant = |_| mutator.mutate(&seeds[rng.usize(..seeds.len())], &mut rng);
    compare_all((0..setting("BIND_MUTATIONS", 1000)).map(mutant));
}

#[test]
fn every_class_can_be_built_or_is_reported() {
    compare_all(generate::lone_objects());
}

#[test]
fn every_class_takes_the_children_that_its_slots_say() {
    compare_all(generate::parents_with_children());
}

#[test]
fn every_widget_takes_another_layout_manager_or_is_reported() {
    compare_all(generate::parents_with_another_manager());
}

#[test]
fn every_widget_works_in_a_window_or_is_reported() {
    show_all(generate::widgets_in_a_window());
}

#[test]
fn every_property_takes_its_values_or_is_reported() {
    compare_all(generate::objects_with_a_property());
}

#[test]
fn every_property_that_adopts_a_widget_is_known() {
    compare_all(generate::objects_with_a_placed_widget());
}

#[test]
fn every_attribute_of_a_span_takes_what_pango_takes() {
    compare_all(generate::spans());
}

#[test]
#[ignore = "it takes minutes"]
fn every_widget_is_shown_with_its_children_and_values_or_is_reported() {
    let layouts = generate::parents_with_children().chain(generate::objects_with_a_property());
    // GTK reads -1 as the greatest size there is, and libadwaita needs its windows' titles.
    let layouts = layouts.filter(|it| !it.contains(">-1<") && !it.contains("'title'><"));
    show_all(layouts.filter_map(generate::with_a_window));
}

fn show_all(layouts: impl Iterator<Item = String>) {
    let mut tally = Tally::showing();
    layouts.for_each(|xml| tally.compare(&xml));
    tally.conclude();
}

fn compare_all(layouts: impl Iterator<Item = String>) {
    let mut tally = Tally::default();
    layouts.for_each(|xml| tally.compare(&xml));
    tally.conclude();
}
