//! A layout as generated code holds it, and its inflation.

use std::sync::OnceLock;

use gtk::glib::thread_guard::ThreadGuard;

use super::{
    editable_label,
    objects::Objects,
    parts::Parts,
    pass::Pass,
    program::Program,
    steps,
    watch::{self, Watch},
};

/// A compiled layout. Generated code keeps it in a `static`.
pub struct Layout {
    table: &'static str,
    program: OnceLock<ThreadGuard<Program>>,
    watches: &'static [Watch],
    /// Only generated code of a debug build names the function, so a release build links none of it.
    start_watching: Option<fn(&Objects, &'static str, &'static [Watch])>,
}

impl Layout {
    /// Wraps a table from `bind_layout::plan::table`.
    #[must_use]
    pub const fn new(table: &'static str) -> Self {
        Self {
            table,
            program: OnceLock::new(),
            watches: &[],
            start_watching: None,
        }
    }

    /// Adds the list from `bind_layout::plan::watches`.
    #[must_use]
    pub const fn watched(mut self, watches: &'static [Watch]) -> Self {
        self.watches = watches;
        self.start_watching = Some(watch::start);
        self
    }

    /// Builds the layout, once GTK is [initialised](init).
    ///
    /// `template` is the instance that a drop-in template extends, and `scope` makes the closures
    /// of `<signal>` and `<closure>`. `ready` is called once, when all objects exist and before
    /// any of those closures can run.
    pub(crate) fn inflate(
        &'static self,
        template: Option<&gtk::Widget>,
        scope: Option<&gtk::BuilderScope>,
        ready: &mut dyn FnMut(&Objects),
    ) -> Objects {
        let program = self.program();
        let mut pass = Pass::new(program, 0, vec![None; program.table.objects.len()], scope);
        pass.template = template;
        steps::build(&mut pass);

        let parts = (program.table.parts.len() > 1).then(|| Parts::new(program, &pass));
        let objects = Objects::inflated(program, std::mem::take(&mut pass.objects), parts.clone());
        ready(&objects);
        pass.objects = objects.into_made();

        steps::finish(&mut pass, |object| parts.as_ref()?.force(object));
        parts.as_ref().inspect(|it| it.watch_containers_in(0));
        #[cfg(all(feature = "live", debug_assertions))]
        super::patch::register(self.address(), program, &pass, parts.clone());
        let mut objects = Objects::inflated(program, pass.objects, parts);
        objects.on_destroy = pass.on_destroy;
        if let Some(start) = self.start_watching {
            start(&objects, &program.table.path, self.watches);
        }
        objects
    }

    /// Whether the layout, or a list item template in it, can name a callback.
    pub(crate) fn has_callbacks(&self) -> bool {
        self.program().table.has_callbacks
    }

    fn program(&self) -> &Program {
        #[cfg(all(feature = "live", debug_assertions))]
        if let Some(edited) = super::patch::edited_program(self.address()) {
            return edited;
        }
        self.program
            .get_or_init(|| ThreadGuard::new(Program::new(self.table)))
            .get_ref()
    }
}

#[cfg(all(feature = "live", debug_assertions))]
impl Layout {
    /// Makes every living instance, and all later ones, follow `table`.
    ///
    /// # Errors
    ///
    /// If that cannot be done in place. Nothing has changed then.
    pub fn patch(
        &'static self,
        table: bind_table::Table,
        reached: &super::patch::Reached<'_>,
    ) -> Result<(), super::patch::Refusal> {
        init();
        super::patch::patch(self.address(), self.program(), table, reached, false)
    }

    /// Whether [`patch`](Self::patch) would succeed. This changes nothing.
    pub(crate) fn try_out(
        &'static self,
        table: bind_table::Table,
        reached: &super::patch::Reached<'_>,
    ) -> Result<(), super::patch::Refusal> {
        init();
        super::patch::patch(self.address(), self.program(), table, reached, true)
    }

    /// For tests: of each living instance, the top-level objects from the root on, and all objects.
    #[must_use]
    pub fn living(&self) -> Vec<[Vec<gtk::glib::Object>; 2]> {
        super::patch::living_objects(self.address(), &self.program().table)
    }

    fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }
}

/// Initialises GTK, and libadwaita with the `adw` feature, unless that has been done.
///
/// # Panics
///
/// Without a display, and on any thread but GTK's.
pub(crate) fn init() {
    if !gtk::is_initialized_main_thread() {
        gtk::init().expect("GTK needs a display to build a view");
    }
    #[cfg(feature = "adw")]
    if !adw::is_initialized() {
        adw::init().expect("libadwaita needs a display to build a view");
    }
    editable_label::keep_for_their_timers();
}
