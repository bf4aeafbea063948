//! Random graphs of states, computed values and bindings, against a fresh evaluation.
//!
//! `BIND_SEEDS=100` runs more of them.

use std::{cell::RefCell, env, rc::Rc};

use bind_core::{prelude::*, testing::*};
use fastrand::Rng;
use gtk::{glib, prelude::*};

use crate::journal::Journal;

/// The first three nodes are the inputs, and the others before this are plain states.
const SOURCES: usize = 8;

/// A function of earlier nodes. Which of them it reads may depend on their values.
#[derive(Clone, Copy, Debug)]
enum Formula {
    Sum(usize, usize),
    Choose(usize, usize, usize),
    /// Often gives an equal value.
    Parity(usize),
}

impl Formula {
    fn random(rng: &mut Rng, nodes: usize) -> Self {
        let [a, b, c] = [(); 3].map(|()| rng.usize(..nodes));
        [Self::Sum(a, b), Self::Choose(a, b, c), Self::Parity(a)][rng.usize(..3)]
    }

    fn apply(self, node: &dyn Fn(usize) -> u32) -> u32 {
        match self {
            Self::Sum(a, b) => (node(a) + node(b)) % 1000,
            Self::Choose(a, b, c) => node(if node(a).is_multiple_of(2) { b } else { c }),
            Self::Parity(a) => node(a) % 2,
        }
    }
}

type Reader = Rc<dyn Fn() -> u32>;

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Tile {
    #[inject]
    value: Reader,
    journal: Journal,
}

#[handlers]
impl Tile {
    #[bind_to(label.label)]
    fn text(&self) -> String {
        self.journal.add("ran");
        (self.value)().to_string()
    }

    #[bind_to(label.class("odd"))]
    fn is_odd(&self) -> bool {
        self.label.label().ends_with(['1', '3', '5', '7', '9'])
    }
}

#[bind_all("tests/state/data/random.ui")]
struct Board {
    #[bind_state(entry.text)]
    text: State<String>,
    #[bind_state(check.active)]
    is_checked: State<bool>,
    #[bind_state(spin.value)]
    number: State<u32>,
    plain: [State<u32>; SOURCES - 3],
    planned: RefCell<Vec<(usize, u32)>>,
    working: State<bool>,
}

#[handlers]
impl Board {
    fn set(&self, (source, value): (usize, u32)) {
        match source {
            0 => self.text.set("x".repeat(value as usize % 7)),
            1 => self.is_checked.set(value % 2 == 1),
            2 => self.number.set(value),
            _ => self.plain[source - 3].set(value),
        }
    }

    #[on_click(now)]
    fn at_once(&self) {
        self.planned.take().into_iter().for_each(|it| self.set(it));
    }

    #[on_click(later, busy = working)]
    async fn one_by_one(&self) {
        for change in self.planned.take() {
            self.set(change);
            glib::timeout_future(std::time::Duration::ZERO).await;
        }
    }

    fn readers(&self) -> Vec<Reader> {
        let (text, is_checked) = (self.text.clone(), self.is_checked.clone());
        let numbers = [&self.number].into_iter().chain(&self.plain).cloned();
        let mut readers: Vec<Reader> = vec![
            Rc::new(move || text.with(String::len) as u32),
            Rc::new(move || is_checked.get().into()),
        ];
        readers.extend(numbers.map(|state| Rc::new(move || state.get()) as Reader));
        readers
    }
}

/// The value of a node, from the test's own record of the sources.
fn fresh(sources: &[u32], formulas: &[Formula], node: usize) -> u32 {
    match node.checked_sub(SOURCES) {
        Some(index) => formulas[index].apply(&|node| fresh(sources, formulas, node)),
        None => sources[node],
    }
}

fn reader(formula: Formula, nodes: &[Reader]) -> impl Fn() -> u32 + use<> {
    let nodes = nodes.to_vec();
    move || formula.apply(&|index| nodes[index]())
}

/// Makes one random change. Returns whether it is all one batch.
fn change(board: &Board, sources: &mut [u32], rng: &mut Rng) -> bool {
    let planned =
        Vec::from_iter((0..rng.usize(1..5)).map(|_| (rng.usize(..SOURCES), rng.u32(..9))));
    let kind = rng.usize(..6);
    let made = if kind == 0 {
        &planned[..1]
    } else {
        &planned[..]
    };
    for &(source, value) in made.iter().filter(|_| kind <= 2) {
        sources[source] = [value % 7, value % 2, value][source.min(2)];
    }
    board.planned.replace(planned.clone());
    match kind {
        0 => board.set(planned[0]),
        1 => click(&board.now),
        2 => {
            click(&board.later);
            wait_until(|| !board.working.get());
        }
        3 => {
            press_key(&board.entry, "End");
            type_text(&board.entry, "x");
            sources[0] += 1;
        }
        4 => {
            click(&board.check);
            sources[1] ^= 1;
        }
        _ => {
            press_key(&board.spin, "Up");
            sources[2] += 1;
        }
    }
    kind != 2
}

fn run_seed(seed: u64) {
    let (mut rng, board) = (Rng::with_seed(seed), Board::inflate());
    let window = show(board.root());
    let (mut nodes, mut formulas, mut sources) = (board.readers(), Vec::new(), [0; SOURCES]);
    for _ in 0..rng.usize(..16) {
        let formula = Formula::random(&mut rng, nodes.len());
        let computed = Computed::new(reader(formula, &nodes));
        nodes.push(Rc::new(move || computed.get()));
        formulas.push(formula);
    }
    let mut tiles: Vec<(Formula, View<Tile>)> = Vec::new();
    for step in 0..25 {
        if !tiles.is_empty() {
            let (_, tile) = tiles.swap_remove(rng.usize(..tiles.len()));
            board.tiles.remove(tile.root());
        }
        while tiles.len() < 12 {
            let formula = Formula::random(&mut rng, nodes.len());
            let tile = Tile::inflate(Rc::new(reader(formula, &nodes)));
            board.tiles.append(tile.root());
            tile.journal.take();
            tiles.push((formula, tile));
        }
        let is_one_batch = change(&board, &mut sources, &mut rng);

        let place = format!("seed {seed}, step {step}");
        let (letters, number) = (board.entry.text().len() as u32, board.spin.value() as u32);
        assert_eq!(
            [letters, board.check.is_active().into(), number],
            sources[..3],
            "{place}"
        );
        for (formula, tile) in &tiles {
            let expected = formula.apply(&|node| fresh(&sources, &formulas, node));
            assert_eq!(
                tile.label.label(),
                expected.to_string(),
                "{place}: {formula:?}"
            );
            assert_eq!(
                tile.label.has_css_class("odd"),
                expected % 2 == 1,
                "{place}"
            );
            assert!(
                tile.journal.take().len() <= 1 || !is_one_batch,
                "{place}: it ran twice"
            );
        }
    }
    window.destroy();
}

#[bind_core::test]
fn every_widget_agrees_with_a_fresh_evaluation() {
    let seeds = env::var("BIND_SEEDS").map_or(6, |it| it.parse().unwrap());
    (0..seeds).for_each(run_seed);
}
