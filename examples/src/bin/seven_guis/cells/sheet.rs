//! The cells. Each value is a `Computed`, so it finds out by itself what it depends on.

use super::formula::{Address, COLUMNS, Formula, ROWS, Value, number};
use bind_core::{Computed, State};
use std::collections::{HashMap, HashSet};
use std::rc::{Rc, Weak};

pub struct Sheet(HashMap<Address, Cell>);

struct Cell {
    text: State<String>,
    formula: Computed<Option<Formula>>,
    value: Computed<Value>,
}

impl Sheet {
    pub fn new() -> Rc<Self> {
        let addresses = COLUMNS.flat_map(|column| ROWS.map(move |row| (column, row)));
        Rc::new_cyclic(|sheet| {
            Self(
                addresses
                    .map(|it| (it, Cell::new(it, sheet.clone())))
                    .collect(),
            )
        })
    }

    pub fn text(&self, address: Address) -> &State<String> {
        &self.0[&address].text
    }

    pub fn shown(&self, address: Address) -> String {
        let Cell { text, value, .. } = &self.0[&address];
        match text.get() {
            text if !text.starts_with('=') => text,
            _ => value.get().map_or_else(String::from, |it| it.to_string()),
        }
    }

    /// A text, or an empty cell, counts as zero.
    fn evaluate(&self, address: Address) -> Value {
        let Cell { text, formula, .. } = &self.0[&address];
        formula.with(|formula| match formula {
            Some(_) if self.leads_to_itself(address) => Err("#CYCLE"),
            Some(formula) => formula.evaluate(&|other| self.0[&other].value.get()),
            None if text.get().starts_with('=') => Err("#SYNTAX"),
            None => Ok(number(&text.get()).unwrap_or(0.0)),
        })
    }

    fn leads_to_itself(&self, start: Address) -> bool {
        let (mut seen, mut open) = (HashSet::new(), vec![start]);
        while let Some(address) = open.pop() {
            let references = self.0[&address]
                .formula
                .with(|it| it.as_ref().map(Formula::references));
            open.extend(
                references
                    .into_iter()
                    .flatten()
                    .filter(|it| seen.insert(*it)),
            );
        }
        seen.contains(&start)
    }
}

impl Cell {
    fn new(address: Address, sheet: Weak<Sheet>) -> Self {
        let text = State::<String>::default();
        let typed = text.clone();
        Self {
            text,
            formula: Computed::new(move || Formula::parse(typed.get().strip_prefix('=')?)),
            value: Computed::new(move || {
                sheet.upgrade().map_or(Ok(0.0), |it| it.evaluate(address))
            }),
        }
    }
}
