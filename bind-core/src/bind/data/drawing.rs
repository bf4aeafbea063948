//! `#[on_draw]`: a method that draws an area, and again whenever what it read has changed.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::Follower;
use crate::{
    handler::{Call, Link},
    state::{self, Effect, Phase},
};

/// `follow` names the fields that may hold objects.
pub fn on_draw(link: &Rc<Link>, area: &glib::Object, follow: Option<fn(&Call<'_>, &Follower)>) {
    let (Some(area), Some(view)) = (area.downcast_ref::<gtk::DrawingArea>(), link.view()) else {
        return;
    };
    let (name, weak) = (link.handler.name, area.downgrade());
    let effect = Effect::new(name, Phase::Show, move |_| {
        weak.upgrade().inspect(WidgetExt::queue_draw);
    });
    let (follower, drawing) = (Follower::new(&effect, &view), effect.downgrade());
    if let Some(follow) = follow {
        follow(
            &Call::without_event(name, &view, link.owner(), None),
            &follower,
        );
    }
    view.keep(effect);
    let link = link.clone();
    area.set_draw_func(move |area, context, width, height| {
        let (Some(effect), Some(view)) = (drawing.upgrade(), link.view()) else {
            return;
        };
        let values = [context.to_value(), width.to_value(), height.to_value()];
        let draw = || {
            view.followed_item();
            link.evaluate_for(area.upcast_ref(), &values)
        };
        state::batch(|| effect.follow(draw));
    });
}
