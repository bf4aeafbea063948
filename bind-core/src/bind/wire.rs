//! Connects a view's handlers to its objects.

use std::rc::Rc;

use gtk::{gio, glib, prelude::*};

use super::{
    Wiring,
    data::{self, Bound, Pending},
    settings::Setting,
};
use crate::{
    base::{LOG_DOMAIN, is_a},
    handler::{Call, Handler, Method, On, Stage, closing},
    inflate::Objects,
    listeners::{self, signal},
    state,
    view::{Instance, StructIndex},
};

/// All that is to be connected once the struct exists and the layout's own bindings have run.
#[derive(Default)]
pub(crate) struct Wires {
    pub(super) structs: Vec<&'static Wiring>,
    actions: Vec<(StructIndex, &'static str, gio::SimpleAction)>,
    pub(super) settings: Vec<Setting>,
    pub(super) states: Vec<Pending>,
    /// One entry for each handler.
    pub(crate) methods: Vec<(&'static Handler, Rc<Method>)>,
}

/// The handlers of all `structs`, in the order of their methods.
fn handlers(structs: &[&'static Wiring]) -> impl Iterator<Item = (StructIndex, &'static Handler)> {
    let structs = structs.iter().enumerate();
    structs.flat_map(|(index, wiring)| {
        wiring
            .all_handlers()
            .map(move |it| (StructIndex(index), it))
    })
}

/// Reports what the build could not see, at the first inflation that shows it.
fn report(handler: &Handler, problem: &str) {
    let place = if handler.place.is_empty() {
        ""
    } else {
        &format!("{}: ", handler.place)
    };
    glib::g_critical!(
        LOG_DOMAIN,
        "{place}{} is not connected: {problem}",
        handler.name
    );
}

impl Wires {
    pub(super) fn add_struct(&mut self, wiring: &'static Wiring) -> StructIndex {
        let owner = StructIndex(self.structs.len());
        self.structs.push(wiring);
        for handler in wiring.all_handlers() {
            if let On::Action(spec) = handler.on {
                self.actions
                    .push((owner, spec.name, listeners::create_action(spec)));
            }
        }
        owner
    }

    pub(super) fn action(&self, owner: StructIndex, name: &str) -> Option<&gio::SimpleAction> {
        let found = self
            .actions
            .iter()
            .find(|action| (action.0, action.1) == (owner, name));
        found.map(|(_, _, action)| action)
    }

    /// The action of the struct `owner`, or else of any other.
    pub(super) fn find_action(&self, owner: StructIndex, name: &str) -> Option<&gio::SimpleAction> {
        let of_any = || self.actions.iter().find(|action| action.1 == name);
        (self.action(owner, name)).or_else(|| Some(&of_any()?.2))
    }

    /// The same, if an `#[on_action]` has given it its first state.
    pub(super) fn given_action(&self, owner: StructIndex, name: &str) -> Option<glib::Object> {
        let mut handlers = self.structs[owner.0].block.handlers.iter();
        let action = self.action(owner, name)?.clone().upcast();
        handlers
            .any(|it| it.action_name() == Some(name))
            .then_some(action)
    }

    /// What the states and `#[bind_to]` methods are bound to.
    fn bound(&self) -> impl Iterator<Item = &'static Bound> {
        let bindings = self.structs.iter().flat_map(|it| it.block.bindings);
        let states = self.states.iter().map(|it| it.bound);
        states.chain(bindings.flat_map(|it| it.targets))
    }

    /// All but those whose object is in a field.
    fn handlers_of_layout(&self) -> impl Iterator<Item = &'static Handler> {
        let all = handlers(&self.structs).map(|(_, handler)| handler);
        all.filter(|handler| handler.field.is_none())
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.handlers_of_layout()
            .map(|handler| handler.id)
            .chain(self.settings.iter().map(|setting| setting.id))
            .chain(self.bound().flat_map(Bound::ids).copied())
            .filter(|id| !id.is_empty())
    }

    pub(super) fn problems(&self, objects: &Objects, root: Option<&glib::Object>) -> Vec<String> {
        let settings = self.settings.iter();
        let mut problems = Vec::from_iter(settings.filter_map(|it| it.problem(objects)));
        problems.extend(self.bound().filter_map(|it| it.problem(objects)));
        problems.extend(self.bound().filter_map(|bound| match bound.target {
            data::Target::Action(name, _)
                if self.find_action(StructIndex::WHOLE, name).is_none() =>
            {
                Some(format!("no `#[on_action]` is named `{name}`"))
            }
            _ => None,
        }));
        for handler in self.handlers_of_layout() {
            if let On::ContextMenu(menu) = handler.on
                && objects.lazy::<gio::MenuModel>(menu).is_none()
            {
                problems.push(format!("no menu `{menu}`"));
            }
            let Handler {
                id, name, optional, ..
            } = handler;
            let (object, what) = match *id {
                "" => (root.cloned(), "the root".into()),
                id => (objects.get(id), format!("`{id}`")),
            };
            problems.extend(match object {
                Some(object) => {
                    misfit(handler, &object).map(|why| format!("{what} does not fit {name}: {why}"))
                }
                None => (!optional && !id.is_empty()).then(|| format!("no object `{id}`")),
            });
        }
        problems
    }

    pub(super) fn make_methods(&mut self, instance: &Rc<Instance>) {
        for (owner, handler) in handlers(&self.structs) {
            let mut earlier = self.methods.iter().rev();
            let same =
                earlier.find(|(it, method)| it.name == handler.name && method.owner == owner);
            let method = same.map_or_else(|| Method::new(instance, owner), |(_, it)| it.clone());
            self.methods.push((handler, method));
        }
    }

    pub(crate) fn connect(mut self, instance: &Rc<Instance>, objects: &Objects) {
        closing::start_watching();
        self.fill_lists(objects);
        for setting in self.settings.drain(..) {
            setting.connect(instance, objects);
        }
        // An input that refuses its state's value gets another try after `on_bind`.
        state::batch(|| {
            self.connect_data(instance, objects);
            self.connect_handlers(instance, objects);
        });
        instance.give_to_root();
    }

    fn fill_lists(&self, objects: &Objects) {
        for stage in [Stage::Column, Stage::Container] {
            let methods = self.methods.iter();
            methods
                .filter(|(handler, _)| matches!(handler.on, On::Fill(it, _) if it == stage))
                .for_each(|(handler, method)| attach_by_id(method, handler, objects));
        }
    }

    fn connect_data(&mut self, instance: &Rc<Instance>, objects: &Objects) {
        for state in self.states.drain(..) {
            state.connect(instance, objects);
        }
        for (owner, wiring) in self.structs.iter().enumerate() {
            for binding in wiring.block.bindings {
                data::connect_binding(binding, StructIndex(owner), (instance, self, objects));
            }
        }
    }

    fn connect_handlers(&self, instance: &Rc<Instance>, objects: &Objects) {
        let mut groups = Vec::new();
        let mut on_bind = Vec::new();
        for &(handler, ref method) in &self.methods {
            match handler.on {
                On::Bind => on_bind.push(method.link(handler, instance.root().upcast_ref())),
                On::Callback { .. } | On::Closure(_) | On::Fill(..) => {}
                On::Action(spec) => {
                    let Some(action) = self.action(method.owner, spec.name) else {
                        continue;
                    };
                    let link = method.link(handler, action.upcast_ref());
                    instance.keep(action.clone());
                    listeners::connect_action(&link, spec, action, instance.root(), &mut groups);
                }
                On::ContextMenu(menu) => {
                    attach_menu(method, handler, menu, (instance.root(), objects))
                }
                _ if handler.id.is_empty() => attach(method, handler, instance.root().upcast_ref()),
                _ => attach_by_id(method, handler, objects),
            }
        }
        for link in on_bind {
            link.send(&[]);
        }
    }
}

fn attach_by_id(method: &Rc<Method>, handler: &'static Handler, objects: &Objects) {
    if let Some(object) = method.object_in_field(handler) {
        return attach(method, handler, &object);
    }
    let (id, method) = (handler.id, method.clone());
    let found = objects.when_built(id, move |object| attach(&method, handler, object));
    if !found && !handler.optional {
        report(handler, &format!("no object `{id}`"));
    }
}

fn attach_menu(
    method: &Rc<Method>,
    handler: &'static Handler,
    menu: &str,
    (root, objects): (&gtk::Widget, &Objects),
) {
    let Some(model) = objects.lazy(menu) else {
        return report(handler, &format!("no menu `{menu}`"));
    };
    let method = method.clone();
    let connect = move |object: &glib::Object| match object.downcast_ref() {
        Some(widget) => {
            listeners::context_menu::connect(&method.link(handler, object), widget, model)
        }
        None => report(handler, &format!("a {} is not a widget", object.type_())),
    };
    match handler.id {
        "" => connect(root.upcast_ref()),
        id => _ = objects.when_built(id, connect),
    }
}

fn attach(method: &Rc<Method>, handler: &'static Handler, object: &glib::Object) {
    let checked_by_the_build = method.is_of_whole_view() && handler.place.is_empty();
    if !checked_by_the_build && let Some(problem) = misfit(handler, object) {
        return report(handler, &problem);
    }
    match handler.on {
        On::Listener(listen) => listen(&method.link(handler, object), object),
        On::Signal(signal) => signal::connect(&method.link(handler, object), object, signal),
        On::Fill(_, fill) => {
            if let Some(view) = method.view().filter(|view| view.is_bound()) {
                fill(
                    &Call::without_event(handler.name, &view, method.owner, None),
                    object,
                );
            }
        }
        On::ContextMenu(_) | On::Action(_) | On::Bind | On::Callback { .. } | On::Closure(_) => {}
    }
}

fn misfit(handler: &Handler, object: &glib::Object) -> Option<String> {
    let class = object.type_();
    if let Some(wanted) = handler.emitter.map(|type_of| type_of())
        && !class.is_a(wanted)
    {
        return Some(format!("it is a {class}, not a {wanted}"));
    }
    if let On::Signal(signal) = handler.on {
        return signal::misfit(object, signal);
    }
    let fits = handler.classes.is_empty() || handler.classes.iter().any(|it| is_a(class, it));
    (!fits).then(|| format!("it is a {class}, not a {}", handler.classes.join(" or a ")))
}
