//! The steps of a table.

use gtk::prelude::*;

use super::callback::Signal;
use super::children;
use super::construct::{Assign, Construct};
use super::expression::{ExpressionBinding, PropertyBinding};
use super::menu::{self, MenuItem};
use super::program::{Mistake, Slot};
use super::reader::{Read, Reader, Word, malformed, record};
use super::run::Run;
use super::tags::Tag;
use super::types::cast;

record! {
    struct Step {
        pub line: usize,
        /// The object that the step makes or acts on.
        slot: Slot,
        action: Action,
    }
}

/// The large kinds are boxed, so that the steps of a row lie close together.
enum Action {
    /// Has GtkBuilder make all objects, for a layout with a tag that only its class can read.
    Parse(Word),
    New(Box<Construct>),
    /// Takes the instance that the layout is the template of.
    Extend,
    Internal {
        name: Word,
        owners: Vec<Slot>,
    },
    Menu(Vec<MenuItem>),
    Set(Box<Assign>),
    Add {
        child: Slot,
        type_: Option<Word>,
    },
    /// Adds a child to a grid: at a column and a row, with a width and a height.
    Attach {
        child: Slot,
        cell: [i32; 4],
    },
    /// Unparents a child when the widget is disposed, as its class will not.
    Release(Slot),
    /// A step of a lazy part that fills this property, unless code has done so first.
    Unless(Word, Box<Action>),
    Bind(Box<PropertyBinding>),
    Watch(Box<ExpressionBinding>),
    Signal(Box<Signal>),
    Tag(Tag),
}

impl Read for Action {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "parse" => Self::Parse(reader.read()),
            "new" => Self::New(reader.read()),
            "extend" => Self::Extend,
            "internal" => Self::Internal {
                name: reader.read(),
                owners: reader.read(),
            },
            "menu" => Self::Menu(reader.read()),
            "set" => Self::Set(reader.read()),
            "add" => Self::Add {
                child: reader.read(),
                type_: reader.read(),
            },
            "attach" => Self::Attach {
                child: reader.read(),
                cell: [(); 4].map(|()| reader.number()),
            },
            "release" => Self::Release(reader.read()),
            "unless" => Self::Unless(reader.read(), reader.read()),
            "bind" => Self::Bind(reader.read()),
            "watch" => Self::Watch(reader.read()),
            "signal" => Self::Signal(reader.read()),
            "tag" => Self::Tag(reader.read()),
            other => malformed(other),
        }
    }
}

impl Step {
    pub fn run(&'static self, run: &mut Run) -> Result<(), Mistake> {
        self.action.run(self.slot, run)
    }

    /// The property of a lazy part's container that this step fills.
    pub fn fills(&self) -> Option<Word> {
        match self.action {
            Action::Unless(property, _) => Some(property),
            _ => None,
        }
    }
}

impl Action {
    fn run(&'static self, slot: Slot, run: &mut Run) -> Result<(), Mistake> {
        match self {
            Action::Unless(property, _) if run.filled_by_code.contains(property) => Ok(()),
            Action::Unless(_, action) => action.run(slot, run),
            Action::Parse(xml) => {
                run.parse(xml);
                Ok(())
            }
            Action::New(construct) => construct.run(slot, run),
            Action::Extend => {
                let instance = run.template.expect("a drop-in template has an instance");
                run.store(slot, instance.clone().upcast());
                Ok(())
            }
            Action::Internal { name, owners } => {
                let child = children::internal_child(name, owners, run)?;
                run.store(slot, child);
                Ok(())
            }
            Action::Menu(items) => menu::build(Some(slot), items, run).map(drop),
            // Its class was reported as unknown, or a lazy part has outlived it.
            _ if !run.has(slot) => Ok(()),
            Action::Set(assign) => assign.run(slot, run),
            Action::Add { child, .. } | Action::Attach { child, .. } | Action::Release(child)
                if !run.has(*child) =>
            {
                Ok(())
            }
            Action::Add { child, type_ } => {
                let parent = run.object(slot)?;
                children::add_child(parent, &run.builder_for(slot), run.object(*child)?, *type_)
            }
            Action::Release(child) => {
                children::release_with(run.object(slot)?, run.object(*child)?);
                Ok(())
            }
            &Action::Attach {
                child,
                cell: [column, row, width, height],
            } => {
                let (grid, child): (&gtk::Grid, &gtk::Widget) =
                    (cast(run.object(slot)?)?, cast(run.object(child)?)?);
                grid.attach(child, column, row, width, height);
                Ok(())
            }
            Action::Bind(binding) => binding.bind(run.object(slot)?, run),
            Action::Watch(binding) => binding.bind(run.object(slot)?, run),
            Action::Signal(signal) => signal.connect(run.object(slot)?, run),
            Action::Tag(tag) => tag.apply(run.object(slot)?, run),
        }
    }
}
