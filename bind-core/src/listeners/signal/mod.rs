//! `on`: any signal of any object.

mod echo;
mod emission;
mod inserted_text;
mod unseen;

use std::{cell::OnceCell, rc::Rc};

use gtk::{
    glib::{self, subclass::SignalId},
    prelude::*,
};

pub(crate) use self::unseen::misfit;
use self::{echo::Echo, emission::Stage};
use crate::{
    base::{Connection, LOG_DOMAIN, Reply, closure},
    handler::{Link, SignalSpec, Unseen},
};

pub(crate) fn connect(link: &Rc<Link>, object: &glib::Object, spec: SignalSpec) {
    let Some((signal, detail)) = SignalId::parse_name(spec.name, object.type_(), true) else {
        return;
    };
    let stage = Stage {
        signal,
        detail,
        after: spec.after,
    };
    let relay = Rc::new(Relay::new(link.clone(), spec.unseen, spec.first_wins));
    let receiver = relay.clone();
    link.keep_connection(stage.connect(object, &closure(move |values| receiver.forward(values))));
    relay.echo.get_or_init(|| relay.learn(object, stage));
}

/// Takes one signal of one object to a method.
pub(crate) struct Relay {
    link: Rc<Link>,
    unseen: Option<&'static Unseen>,
    first_wins: bool,
    /// A builder does not say which signal a closure is for, so this may wait for the first call.
    echo: OnceCell<Option<(Rc<Echo>, Option<Connection>)>>,
}

impl Relay {
    pub(crate) fn new(link: Rc<Link>, unseen: Option<&'static Unseen>, first_wins: bool) -> Self {
        Self {
            link,
            unseen,
            first_wins,
            echo: OnceCell::new(),
        }
    }

    /// Takes note of which signal this is.
    fn learn(
        &self,
        emitter: &glib::Object,
        stage: Stage,
    ) -> Option<(Rc<Echo>, Option<Connection>)> {
        let name = stage.signal.name();
        let is_command = ["activate", "activated", "apply", "clicked", "response"]
            .into_iter()
            .any(|it| name.rsplit('-').next() == Some(it));
        self.link
            .is_command
            .set(is_command && !super::toggles(emitter));
        Echo::new(emitter, stage)
    }

    /// Passes on a signal's `values`, which begin with its emitter.
    pub(crate) fn forward(&self, values: &[glib::Value]) -> Reply {
        let emitter: &glib::Object = values[0].get().ok()?;
        let send = || send(&self.link, values, self.unseen);
        match self
            .echo
            .get_or_init(|| self.learn(emitter, Stage::current(emitter)?))
        {
            Some((echo, _)) => echo.unless_own(&self.link, send),
            // Silence would count as an answer.
            None if self.first_wins => send().or_else(|| emission::ask_next(emitter, &values[1..])),
            None => send(),
        }
    }
}

fn send(link: &Rc<Link>, values: &[glib::Value], unseen: Option<&Unseen>) -> Reply {
    let emitter: &glib::Object = values[0].get().ok()?;
    let shortened = inserted_text::cut_to_length(emitter, values);
    let values = shortened.as_deref().unwrap_or(values);
    match unseen.map(|unseen| unseen::arguments(unseen, emitter, values)) {
        None => link.send_from(emitter, &values[1..]),
        Some(Ok(arguments)) => link.send_from(emitter, &arguments),
        Some(Err(offered)) => {
            let (name, place) = (link.handler.name, link.handler.place);
            glib::g_critical!(
                LOG_DOMAIN,
                "{place}: {name} does not fit a signal of {offered:?}"
            );
            None
        }
    }
}
