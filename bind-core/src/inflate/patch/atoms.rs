//! Splits the steps of a table into the smallest that can be compared, taken and undone.

use std::collections::HashMap;

use bind_layout::plan::steps_of_xml;
use bind_table::names::made_up_id;
use bind_table::{Action, Literal, MenuItem, ObjectId, Property, Step, Table, Tag, Value};

use super::numbers::in_step;

/// One property, child, class, binding or tag.
pub(super) struct Atom {
    pub step: Step,
    /// Whether it only repeats a part of a larger step, which a new object takes whole.
    pub is_repeat: bool,
    /// Whether it comes before the properties that wait for an object further down.
    pub is_building: bool,
    /// The step's own object, and those that it names.
    pub mentions: Vec<ObjectId>,
    /// All that it does, apart from those objects.
    pub shape: String,
}

impl Atom {
    /// Equal for atoms that do the same.
    pub fn key(&self) -> (&str, &[ObjectId]) {
        (&self.shape, &self.mentions)
    }

    /// The property that it sets.
    pub fn property(&self) -> Option<&Property> {
        match &self.step.action {
            Action::Set(properties) if properties.len() == 1 => properties.first(),
            _ => None,
        }
    }

    /// The object and name of the property that it sets or binds.
    pub fn target(&self) -> Option<(ObjectId, String)> {
        let name = match &self.step.action {
            Action::Bind { name, .. } | Action::Watch { name, .. } => name,
            _ => &self.property()?.name,
        };
        Some((self.step.object, name.replace('_', "-")))
    }

    /// Whether it sets several properties, each of which has an atom too.
    pub fn is_batch(&self) -> bool {
        matches!(&self.step.action, Action::Set(properties) if properties.len() > 1)
    }

    pub fn is_binding(&self) -> bool {
        matches!(self.step.action, Action::Bind { .. } | Action::Watch { .. })
    }
}

/// The atoms of all parts, as if none were lazy.
pub(super) fn of(table: &Table) -> Vec<Atom> {
    let ids = table.objects.iter().enumerate();
    let ids = ids.map(|(index, it)| {
        (
            it.id
                .as_deref()
                .map_or_else(|| made_up_id(index), String::from),
            ObjectId(index),
        )
    });
    let mut atoms = Splitter {
        table,
        ids: ids.collect(),
        atoms: Vec::new(),
    };
    for part in &table.parts {
        for (index, step) in part.steps.iter().enumerate() {
            match &step.action {
                Action::Parse(xml) => atoms.split_xml(xml),
                _ => atoms.split(step, index < part.building),
            }
        }
    }
    let mut atoms = atoms.atoms;
    atoms.sort_by_key(|it| (!it.is_building, it.step.action == Action::End));
    atoms
}

struct Splitter<'a> {
    table: &'a Table,
    ids: HashMap<String, ObjectId>,
    atoms: Vec<Atom>,
}

impl Splitter<'_> {
    fn split_xml(&mut self, xml: &str) {
        let (ids, part) =
            steps_of_xml(xml).expect("the XML of a table is that of a checked layout");
        // Of two objects with one id, the first is found by its turn.
        let number = |(index, id): (usize, &String)| {
            let all = self.table.objects.iter().enumerate();
            let mut all = all.filter(|(_, it)| it.id.as_deref() == Some(id));
            let turn = ids[..index].iter().filter(|it| *it == id).count();
            all.nth(turn)
                .map_or_else(|| self.ids[id], |it| ObjectId(it.0))
        };
        let numbers = Vec::from_iter(ids.iter().enumerate().map(number));
        for (index, mut step) in part.steps.into_iter().enumerate() {
            in_step(&mut step, &mut |it| *it = numbers[it.0]);
            self.split(&step, index < part.building);
        }
    }

    fn split(&mut self, step: &Step, is_building: bool) {
        let (own, line) = (step.object, step.line);
        let set = |it: &Property| (own, Action::Set(vec![it.clone()]));
        let mut repeats = Vec::new();
        let actions = match &step.action {
            Action::New { properties, .. } => {
                repeats.extend(properties.iter().map(set));
                vec![(own, step.action.clone())]
            }
            Action::Menu(items) => {
                named_menus(items, &mut repeats);
                vec![(own, step.action.clone())]
            }
            // A class may tell properties that are set together from those that are not.
            Action::Set(properties) if properties.len() > 1 => {
                repeats.extend(properties.iter().map(set));
                vec![(own, step.action.clone())]
            }
            Action::Tag(Tag::Style(classes)) => {
                let style =
                    |it: &bind_table::Word| (own, Action::Tag(Tag::Style(vec![it.clone()])));
                classes.iter().map(style).collect()
            }
            &Action::Attach {
                child,
                column,
                row,
                width,
                height,
            } => {
                let names = ["column", "row", "column-span", "row-span"];
                let cell = names.into_iter().zip([column, row, width, height]);
                let cell = cell.map(|(name, number)| Property {
                    line,
                    name: name.into(),
                    value: Value::Literal {
                        value: Literal::Int(number.into()),
                        named: None,
                    },
                    is_late: false,
                });
                let add = Action::Add {
                    child,
                    child_type: None,
                };
                vec![
                    (own, add),
                    (child, Action::Tag(Tag::Layout(cell.collect()))),
                ]
            }
            action => vec![(own, action.clone())],
        };
        for (is_repeat, actions) in [(false, actions), (true, repeats)] {
            for (object, action) in actions {
                let step = Step {
                    line,
                    object,
                    fills: None,
                    action,
                };
                let (shape, mentions) = self.shape(step.clone());
                self.atoms.push(Atom {
                    step,
                    is_repeat,
                    is_building,
                    mentions,
                    shape,
                });
            }
        }
    }

    fn shape(&self, mut step: Step) -> (String, Vec<ObjectId>) {
        let mut mentions = Vec::new();
        match &mut step.action {
            Action::New { properties, .. } => properties.clear(),
            Action::Set(properties) if properties.len() > 1 => properties.clear(),
            Action::Internal { owners, .. } => owners.clear(),
            Action::Set(properties) | Action::Tag(Tag::Layout(properties)) => {
                properties.iter_mut().for_each(|it| it.line = 0);
            }
            Action::Tag(Tag::Setter { property, .. }) => property.line = 0,
            _ => {}
        }
        in_step(&mut step, &mut |it| {
            mentions.push(std::mem::replace(it, ObjectId(0)))
        });
        if let Action::Parse(xml) = &step.action {
            let words = xml.split(['<', '>', '"']);
            mentions.extend(words.filter_map(|it| self.ids.get(it.trim_ascii())));
        }
        let mut shape = format!("{:?}", step.action);
        if shape.contains("translatable: true") || shape.contains("translatable=") {
            shape.extend(self.table.domain.as_deref());
        }
        (shape, mentions)
    }
}

/// The sections and submenus that have an id.
fn named_menus(items: &[MenuItem], found: &mut Vec<(ObjectId, Action)>) {
    for link in items.iter().flat_map(|it| &it.links) {
        found.extend(link.object.map(|it| (it, Action::Menu(link.items.clone()))));
        named_menus(&link.items, found);
    }
}
