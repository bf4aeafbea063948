//! `cargo bind migrate`.

mod changes;
mod document;
mod imports;
mod manifest;
mod names;
mod rewrite;
mod scopes;
mod workspace;

use crate::Outcome;
use changes::Changes;
use names::{Meaning, Names};
use rewrite::Rewrite;
use scopes::{File, Mention, Scopes};
use std::io::{self, Write};
use std::path::PathBuf;
use workspace::Workspace;

/// The macros that are swapped.
const MACROS: [&str; 2] = ["CompositeTemplate", "template_callbacks"];

/// The arguments of `cargo bind migrate`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A crate's or a workspace's folder, or its Cargo.toml [default: the nearest one]
    path: Option<PathBuf>,
    /// Print the changes as a diff, and write nothing
    #[arg(long)]
    dry_run: bool,
}

/// Swaps the macros and adds the dependency, and writes to `out` what has changed.
///
/// # Errors
/// If a crate cannot be read or written, or cannot use bind. Then no file has changed.
pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Outcome> {
    let workspace = Workspace::around(arguments.path.as_deref())?;
    let scopes = Scopes::of(&workspace)?;
    let names = Names::new(&workspace, &scopes);
    let mut changes = Changes::default();
    for (index, package) in workspace.packages.iter().enumerate() {
        let files = || scopes.files.iter().filter(|it| it.package == index);
        let mut needs_bind = false;
        for file in files() {
            let (rewrite, uses_ours) = swap(file, &names, package.is_chosen);
            needs_bind |= uses_ours;
            if let Some(text) = rewrite.finish() {
                changes.set(&file.path, &file.text, text);
            }
        }
        // A member that was not chosen may get the macros from one that was.
        if needs_bind && (package.is_chosen || !package.depends_on("bind-core")) {
            package.check_bindings()?;
            let names_adw = files().any(|it| it.names_adw);
            manifest::add_bind(&workspace, package, names_adw, &mut changes)?;
        }
    }
    if arguments.dry_run {
        changes.show(out)?;
    } else {
        changes.write(out)?;
    }
    out.flush()?;
    crate::tell(match (changes.count(), arguments.dry_run) {
        (0, _) => "Nothing to change: no template uses gtk4's own macros".to_owned(),
        (1, true) => "Would change 1 file".to_owned(),
        (count, true) => format!("Would change {count} files"),
        (1, false) => "Changed 1 file".to_owned(),
        (count, false) => format!("Changed {count} files"),
    });
    Ok(Outcome::Clean)
}

/// The edits to a file, and whether it uses bind's macros after them.
fn swap<'a>(file: &'a File, names: &Names, may_change: bool) -> (Rewrite<'a>, bool) {
    let (mut rewrite, mut uses_ours) = (Rewrite::new(file), false);
    let mut to_swap = |meanings: &[Meaning]| {
        let theirs = meanings.iter().find_map(Meaning::macro_of_gtk);
        let theirs = theirs.filter(|_| may_change);
        uses_ours |= theirs.is_some() || meanings.contains(&Meaning::OurMacro);
        theirs
    };
    for statement in &file.statements {
        let leaves = statement.tree.leaves().into_iter();
        let moved = leaves.filter(|it| it.path.last().is_some_and(|it| MACROS.contains(&&**it)));
        let moved = moved.filter(|it| to_swap(&names.of(statement.scope, &it.path)).is_some());
        rewrite.move_imports(statement, &Vec::from_iter(moved));
    }
    for mention in (file.mentions.iter()).filter(|it| names.may_be_macro(&it.path)) {
        if let Some(name) = to_swap(&meanings(mention, names, file)) {
            rewrite.replace_path(mention.tokens.clone(), name);
        }
    }
    (rewrite, uses_ours)
}

fn meanings(mention: &Mention, names: &Names, file: &File) -> Vec<Meaning> {
    let Some((name, prefix)) = mention.path.split_last() else {
        return Vec::new();
    };
    let known = MACROS.into_iter().find(|it| it == name);
    if !mention.is_attribute {
        // Such as a macro's argument. By any other path, it may be the trait of the same name.
        let is_gtks = names.of(mention.scope, prefix).contains(&Meaning::Gtk);
        return Vec::from_iter(known.filter(|_| is_gtks).map(Meaning::TheirMacro));
    }
    let found = names.of(mention.scope, &mention.path);
    match known {
        // It comes from `#[macro_use]`, from a foreign prelude, or from where a macro is called.
        Some(name) if found.is_empty() => vec![Meaning::TheirMacro(name)],
        Some(name) if found == [Meaning::Foreign] => {
            let place = file.place_of(mention.tokens.start);
            crate::tell(format_args!(
                "warning: {place}: this `{name}` comes from a crate that is not gtk4, so it stays; \
                 if it is gtk4's, write `bind_core::{name}`"
            ));
            found
        }
        _ => found,
    }
}
