//! Takes a saved layout through the build's stages: read, check, plan. Then it is patched in.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
    fs,
    path::Path,
    ptr,
    rc::Rc,
};

use bind_layout::{Diagnostic, Layout, Options, plan};
use bind_table::Table;

use super::{
    classes,
    needs::{Edit, Needs},
    old_errors::without_old_errors,
    source::{Planned, Source},
};
use crate::{
    bind::Wiring,
    inflate::{self, Reached, Refusal},
    saves::{Outcome, Watched, on_save},
};

/// One struct's use of a file.
struct User {
    layout: &'static inflate::Layout,
    wiring: &'static Wiring,
    source: &'static Source,
    compiled: OnceCell<Result<Planned, Vec<Diagnostic>>>,
    /// The text that its instances show.
    shown: RefCell<String>,
}

type Users = Rc<RefCell<Vec<Rc<User>>>>;

thread_local! {
    static FILES: RefCell<HashMap<&'static str, (Users, Rc<Watched>)>> = RefCell::default();
}

/// From now on `layout` follows its file. Generated code calls this before it inflates the layout.
pub fn follow_layout(
    layout: &'static inflate::Layout,
    wiring: &'static Wiring,
    source: &'static Source,
) {
    let watch = || {
        let users = Users::default();
        let all = users.clone();
        let reload = move || reload(source, &all);
        (users, on_save(Path::new(source.file), source.name, reload))
    };
    let (users, watched) =
        FILES.with_borrow_mut(|it| it.entry(source.file).or_insert_with(watch).clone());
    if users.borrow().iter().any(|it| ptr::eq(it.layout, layout)) {
        return;
    }
    users.borrow_mut().push(Rc::new(User {
        layout,
        wiring,
        source,
        compiled: OnceCell::new(),
        shown: RefCell::new(source.text.to_owned()),
    }));
    // It may have been edited since the build.
    if Path::new(source.file).exists() {
        watched.look();
    }
}

fn reload(source: &Source, users: &Users) -> Outcome {
    // A reload may build another view of this file, which then joins the users.
    let mut users = users.borrow().clone();
    // Most of the time this spares a Blueprint its compiler.
    if let Ok(text) = fs::read_to_string(source.file) {
        users.retain(|it| *it.shown.borrow() != text.trim_start_matches('\u{feff}'));
    }
    if users.is_empty() {
        return Outcome::Unchanged;
    }
    match apply(source, &users) {
        Ok(warnings) => Outcome::Reloaded(warnings),
        Err(refusal) => refusal,
    }
}

fn apply(source: &Source, users: &[Rc<User>]) -> Result<Vec<Diagnostic>, Outcome> {
    let layout =
        Layout::from_file(Path::new(source.file), source.name, None).map_err(Outcome::Mistakes)?;
    let patches = users.iter().map(|it| it.prepare(&layout));
    let mut patches = patches.collect::<Result<Vec<_>, _>>()?;
    // If any struct refuses the edit, none may have taken it.
    for (user, patch) in users.iter().zip(&patches).skip(1) {
        patch.give(user, inflate::Layout::try_out)?;
    }
    for (user, patch) in users.iter().zip(&patches) {
        patch.give(user, inflate::Layout::patch)?;
        user.shown.replace(layout.text().to_owned());
    }
    Ok(patches.pop().map_or(Vec::new(), |it| it.warnings))
}

/// An edit that has passed every check.
struct Patch {
    table: Table,
    needs: Needs,
    warnings: Vec<Diagnostic>,
}

type Patcher = fn(&'static inflate::Layout, Table, &Reached<'_>) -> Result<(), Refusal>;

impl Patch {
    fn give(&self, user: &User, patcher: Patcher) -> Result<(), Outcome> {
        let bound = Vec::from_iter(self.needs.bound.iter().map(|(id, name)| (*id, &**name)));
        let reached = Reached {
            unnamed: &self.needs.unnamed,
            bound: &bound,
        };
        patcher(user.layout, self.table.clone(), &reached).map_err(|refusal| {
            Outcome::NeedsRebuild(match refusal.line {
                0 => refusal.message,
                line => format!("{} ({}:{line})", refusal.message, user.source.name),
            })
        })
    }
}

impl User {
    fn prepare(&self, layout: &Layout) -> Result<Patch, Outcome> {
        let (source, wiring) = (self.source, self.wiring);
        let old = self.compiled.get_or_init(|| source.compiled()).as_ref();
        let old = old.map_err(|found| Outcome::Mistakes(found.clone()))?;
        let new = &source.planned(layout.clone());

        let options = Options {
            known_classes: Vec::from_iter(
                old.layout
                    .foreign_classes()
                    .iter()
                    .map(|it| it.name.to_string()),
            ),
            app_classes: classes::described(&new.layout, source.drop_in),
            ..source.options()
        };
        let found = without_old_errors(check(new, &options), || check(old, &options));
        if found.iter().any(Diagnostic::is_error) {
            return Err(Outcome::Mistakes(found));
        }

        let needs = Edit {
            old,
            new,
            source,
            wiring,
        }
        .check()
        .map_err(Outcome::NeedsRebuild)?;
        let table = Table::decode(plan::table(&new.layout, &new.plan).leak());
        let table = table.map_err(|it| Outcome::NeedsRebuild(it.to_string()))?;
        Ok(Patch {
            table,
            needs,
            warnings: found,
        })
    }
}

fn check(Planned { layout, plan }: &Planned, options: &Options) -> Vec<Diagnostic> {
    let mut found = bind_layout::check(layout, options);
    if plan.root.is_some() && !found.iter().any(Diagnostic::is_error) {
        found.extend(plan::check_lazy(layout, plan));
        found.retain(|it| !options.silences(it.severity, it.name));
    }
    found
}
