//! The living instances of each layout, and the table that an edit has given it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use bind_table::{ObjectId, Table};
use gtk::{glib, prelude::*};

use crate::inflate::{parts::Parts, pass::Pass, program::Program, ties::Ties};

thread_local! {
    /// By the address of their layout.
    static LAYOUTS: RefCell<BTreeMap<usize, Known>> = const { RefCell::new(BTreeMap::new()) };
    /// Counts the beginning and the end of each edit, so it is odd during one.
    static CLOCK: Cell<u64> = const { Cell::new(0) };
}

#[derive(Default)]
struct Known {
    edited: Option<&'static Program>,
    instances: Vec<Weak<Living>>,
}

/// One inflation. Its root owns it.
pub(super) struct Living {
    objects: RefCell<Vec<glib::WeakRef<glib::Object>>>,
    /// The top-level objects that edits have added.
    pub added: RefCell<Vec<Owned>>,
    /// With the program that its unbuilt parts still follow.
    parts: Option<(Rc<Parts>, &'static Program)>,
    pub scope: Option<gtk::BuilderScope>,
    pub template: Option<glib::Type>,
    pub ties: Ties,
}

/// An object that ends when this is dropped. GTK holds a window until it is destroyed.
pub(super) struct Owned(pub glib::Object);

impl Drop for Owned {
    fn drop(&mut self) {
        self.0.downcast_ref().map(gtk::Window::destroy);
    }
}

pub(in crate::inflate) fn register(
    layout: usize,
    program: &'static Program,
    pass: &Pass,
    parts: Option<Rc<Parts>>,
) {
    let table = &program.table;
    let top = (table.root.or(table.template)).or(table.top_level.first().copied());
    let Some(top) = top.and_then(|it| pass.get(it)) else {
        return;
    };
    let living = Rc::new(Living {
        objects: RefCell::default(),
        added: RefCell::default(),
        parts: parts.map(|it| (it, program)),
        scope: pass.scope.cloned(),
        template: pass.template.map(ObjectExt::type_),
        ties: pass.ties.clone(),
    });
    living.remember(&pass.objects);
    LAYOUTS.with_borrow_mut(|all| {
        let instances = &mut all.entry(layout).or_default().instances;
        if instances.len() == instances.capacity() {
            instances.retain(|it| it.strong_count() > 0);
            instances.reserve(instances.len());
        }
        instances.push(Rc::downgrade(&living));
    });
    // The handler owns it. What edits have added may listen to the root, and so goes before that.
    match top.downcast_ref::<gtk::Widget>() {
        Some(root) => root.connect_destroy(move |_| drop(living.added.take())),
        None => top.connect_notify_local(Some("bind-living"), move |_, _| _ = &living),
    };
}

pub(super) fn instances(layout: usize) -> Vec<Rc<Living>> {
    LAYOUTS.with_borrow(|all| {
        let instances = all.get(&layout).into_iter().flat_map(|it| &it.instances);
        instances.filter_map(Weak::upgrade).collect()
    })
}

pub(in crate::inflate) fn living_objects(
    layout: usize,
    table: &Table,
) -> Vec<[Vec<glib::Object>; 2]> {
    let of = |living: &Rc<Living>| {
        let objects = living.objects(table.objects.len());
        let all = table.root.iter().chain(&table.top_level);
        let top_level = all.filter_map(|it| objects[it.0].clone()).collect();
        [top_level, objects.into_iter().flatten().collect()]
    };
    instances(layout).iter().map(of).collect()
}

pub(in crate::inflate) fn edited_program(layout: usize) -> Option<&'static Program> {
    LAYOUTS.with_borrow(|all| all.get(&layout)?.edited)
}

/// Like a compiled table, it lasts as long as the program: a lazy part may need it at any time.
pub(super) fn install(layout: usize, table: Table) {
    let program = Box::leak(Box::new(Program::of(table)));
    LAYOUTS.with_borrow_mut(|all| all.entry(layout).or_default().edited = Some(program));
}

impl Living {
    /// Those of the first `count` objects that are built and alive.
    pub fn objects(&self, count: usize) -> Vec<Option<glib::Object>> {
        let known = self.objects.borrow();
        let in_part = |index| {
            let (parts, program) = self.parts.as_ref()?;
            (index < program.table.objects.len()).then(|| parts.get(ObjectId(index)))?
        };
        let object = |index| known.get(index).and_then(glib::WeakRef::upgrade);
        Vec::from_iter((0..count).map(|index| object(index).or_else(|| in_part(index))))
    }

    pub fn remember(&self, objects: &[Option<glib::Object>]) {
        let weak = |it: &Option<glib::Object>| it.as_ref().map(ObjectExt::downgrade);
        (self.objects).replace(Vec::from_iter(
            objects.iter().map(|it| weak(it).unwrap_or_default()),
        ));
    }

    /// Builds the lazy parts that hold `object` or fill it.
    pub fn build_parts_at(&self, object: ObjectId) {
        let Some((parts, program)) = &self.parts else {
            return;
        };
        let own = program.table.objects.get(object.0).map(|it| it.part);
        for (index, part) in program.table.parts.iter().enumerate() {
            if own == Some(index) || part.container == Some(object) {
                parts.build(index);
            }
        }
    }
}

/// When something that has handlers was made.
pub(crate) struct Birth(u64);

impl Default for Birth {
    fn default() -> Self {
        Self(CLOCK.get())
    }
}

impl Birth {
    /// Whether an edit is under way that began later. What the edit itself makes starts as usual.
    pub(crate) fn is_silenced(&self) -> bool {
        let now = CLOCK.get();
        now % 2 == 1 && self.0 < now
    }
}

/// While it lasts, no handler is called.
pub(super) struct Silence(());

impl Silence {
    pub fn begin() -> Self {
        CLOCK.set(CLOCK.get() + 1);
        Self(())
    }
}

impl Drop for Silence {
    fn drop(&mut self) {
        CLOCK.set(CLOCK.get() + 1);
    }
}
