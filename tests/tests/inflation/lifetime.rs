//! Real and random layouts as views: placed, shown, and let go in every order.
//!
//! By default each layout gets one order. `BIND_ORDERS=24` gives each all of them, and
//! `BIND_CORPUS_STEP=10` takes every tenth layout of the corpus.

use std::time::Duration;

use bind_core::{
    __private::{Binder, Block, ItemFromObject, Layout, Wired, Wiring},
    Bind, BindView, Inflate, View,
    testing::{Leaks, settle, take_logs, wait_until},
};
use gtk::{glib, prelude::*};

use crate::{corpus::layouts, random::random_layout, support};

/// What `#[bind_all]` would write, for a layout that is known only at run time.
struct Everything(Vec<glib::Object>);

thread_local!(static NEXT: std::cell::Cell<Option<&'static Layout>> = const { std::cell::Cell::new(None) });

impl BindView for Everything {
    type Root = gtk::Widget;
    const ITEM_FROM_OBJECT: ItemFromObject = |_| None;
}

impl Wired for Everything {
    const ROOT_CLASSES: &'static [&'static str] = &[];
    const WIRING: &'static Wiring = &Wiring {
        name: "Everything",
        has_layout: true,
        needs: &[],
        block: Block {
            exists: false,
            broken: false,
            handlers: &[],
            bindings: &[],
        },
        struct_handlers: &[],
        bound: &[],
        flattened: &[],
    };
}

impl Bind<Vec<String>> for Everything {
    fn construct(binder: &mut Binder<'_>, ids: Vec<String>) -> Option<Self> {
        let fields = ids
            .iter()
            .map(|id| binder.object::<glib::Object, glib::Object>(id));
        fields.collect::<Option<_>>().map(Self)
    }
}

impl Inflate<Vec<String>> for Everything {
    fn layout() -> &'static Layout {
        NEXT.get().unwrap()
    }
}

/// Shows `root`, and returns what takes it off the screen again.
fn place(root: &gtk::Widget) -> Box<dyn FnOnce()> {
    #[cfg(feature = "newest")]
    if let Some(dialog) = root.downcast_ref::<adw::Dialog>() {
        use adw::prelude::AdwDialogExt;
        let (window, dialog) = (adw::Window::new(), ObjectExt::downgrade(dialog));
        window.set_default_size(900, 600);
        window.present();
        dialog.upgrade().unwrap().present(Some(&window));
        return Box::new(move || {
            dialog.upgrade().unwrap().force_close();
            window.destroy();
        });
    }
    let window = root.clone().downcast().unwrap_or_else(|root| {
        let child = match root.downcast::<gtk::Popover>() {
            Ok(popover) => gtk::MenuButton::builder()
                .popover(&popover)
                .build()
                .upcast(),
            Err(root) => root,
        };
        gtk::Window::builder().child(&child).build()
    });
    window.present();
    Box::new(move || window.destroy())
}

/// What is left of a view of `layout`, or logged, after its four holders have gone in this `order`.
fn remains(layout: &bind_layout::Layout, table: &'static Layout, order: usize) -> Vec<String> {
    let ids = layout
        .objects()
        .iter()
        .filter_map(|it| it.id.as_deref().map(str::to_owned));
    NEXT.set(Some(table));
    let view: View<Everything> = Everything::inflate_with(ids.collect());
    let mut leaks = Leaks::default();
    // libadwaita before 1.3 keeps a reference to each page and group of a preferences window, with
    // GtkBuilder too. The manual says so.
    if adw::minor_version() < 3 && view.root().type_().name() == "AdwPreferencesWindow" {
        leaks.watch(view.root());
    } else {
        leaks.watch_tree(view.root());
        let is_lost =
            |it: &&glib::Object| it.type_().name() == "AdwBreakpoint" && loses_breakpoints();
        view.0
            .iter()
            .filter(|it| !is_lost(it))
            .for_each(|object| leaks.watch(object));
    }
    let take_off_screen = place(view.root());
    settle();
    // Such as an image that its application would have had among its resources.
    take_logs();

    let (root, weak) = (view.root().clone(), view.downgrade());
    let field = view.0.get(order % view.0.len().max(1)).cloned();
    let mut holders: Vec<Box<dyn FnOnce()>> = vec![
        Box::new(move || drop(view)),
        Box::new(move || drop(root)),
        Box::new(move || drop(field)),
        take_off_screen,
    ];
    let mut rest = order;
    while let count @ 1.. = holders.len() {
        holders.remove(rest % count)();
        rest /= count;
    }
    // Some of GTK's widgets hold themselves until a timer has run.
    let patience = std::time::Instant::now() + Duration::from_secs(8);
    wait_until(|| leaks.alive().is_empty() || std::time::Instant::now() > patience);
    let leaked = leaks
        .alive()
        .into_iter()
        .map(|name| format!("leaked {name}"));
    let view = weak.upgrade().map(|_| "the view lives".to_owned());
    let logs = take_logs().into_iter().map(|log| log.to_string());
    view.into_iter()
        .chain(leaked.take(5))
        .chain(logs.take(3))
        .collect()
}

/// Whether libadwaita fails to free a breakpoint even under GtkBuilder. The manual says that it does.
fn loses_breakpoints() -> bool {
    let builder = gtk::Builder::from_string(
        r#"<interface><object class="AdwBreakpointBin">
          <child><object class="AdwBreakpoint" id="it"/></child>
        </object></interface>"#,
    );
    let breakpoint = builder.object::<glib::Object>("it").unwrap().downgrade();
    drop(builder);
    breakpoint.upgrade().is_some()
}

fn variable(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |it| it.parse().unwrap())
}

fn assert_nothing_remains(layouts: impl Iterator<Item = (String, bind_layout::Layout)>) {
    let (mut count, mut failures) = (0, Vec::new());
    for (number, (name, layout)) in layouts.enumerate() {
        println!("{name}");
        let table = support::compile(&layout, &support::options(&layout, &[]));
        for order in (number..).take(variable("BIND_ORDERS", 1)) {
            count += 1;
            let remains = remains(&layout, table, order);
            if !remains.is_empty() {
                println!("{remains:?}");
                failures.push(format!("{name}, in order {order}: {remains:?}"));
                break;
            }
        }
    }
    println!("{count} views");
    assert!(count > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn random_layouts_leave_nothing() {
    support::run(|| {
        let seeds = 0..variable("BIND_SEEDS", 24) as u64;
        assert_nothing_remains(
            seeds.map(|it| (format!("seed {it}"), support::parse(&random_layout(it)))),
        );
    });
}

#[test]
fn real_layouts_leave_nothing() {
    support::run(|| {
        let Some(layouts) = layouts() else { return };
        let parsed = layouts
            .into_iter()
            .map(|(path, xml)| (path.display().to_string(), support::parse(&xml)));
        let views = parsed.filter(|(_, layout)| can_be_a_view(layout));
        assert_nothing_remains(views.step_by(variable("BIND_CORPUS_STEP", 1)));
    });
}

/// Without the classes and resources of its application.
fn can_be_a_view(layout: &bind_layout::Layout) -> bool {
    let is_known = |object: &bind_layout::Object| {
        let is_template = layout.template().is_some_and(|it| it.index == object.index);
        let class = match is_template {
            true => object.parent_class.as_deref().unwrap_or("GtkWidget"),
            false => object.class_name.as_str(),
        };
        bind_layout::catalogue::class(class).is_some()
    };
    let loads_resource = |it: &bind_layout::Object| {
        it.is_a("GtkBuilderListItemFactory")
            && it.properties().any(|it| it.name.as_str() == "resource")
    };
    layout.top_level_widgets().next().is_some()
        && bind_tests::reason_to_refuse(layout).is_none()
        && layout
            .objects()
            .iter()
            .all(|it| is_known(it) && !loads_resource(it))
}
