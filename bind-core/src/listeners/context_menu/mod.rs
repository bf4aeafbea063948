//! `#[context_menu]`: when a menu opens.

mod items;
mod popup;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::{gio, glib, graphene, prelude::*};

use self::{
    items::{focused_item, is_list, item_around, item_at, select},
    popup::Popup,
};
use super::{
    hit::{self, Point},
    press::{self, Press},
};
use crate::{
    base::{Attached, Connection},
    handler::Link,
    inflate::Lazy,
    state::{Effect, Phase},
};

const CONTEXT_MENU: &str = "bind-context-menu";

thread_local! {
    /// The address of the innermost menu under the current press. Presses go from the outside in.
    static PRESSED: Cell<usize> = const { Cell::new(0) };
}

struct ContextMenu {
    link: Rc<Link>,
    model: Lazy<gio::MenuModel>,
    popup: RefCell<Option<Rc<Popup>>>,
    /// On the item around the widget, which is what has the focus in a list.
    item_keys: Cell<Option<Attached>>,
    item_watch: Cell<Option<Effect>>,
}

pub(crate) fn connect(link: &Rc<Link>, widget: &gtk::Widget, model: Lazy<gio::MenuModel>) {
    let menu = Rc::new(ContextMenu {
        link: link.clone(),
        model,
        popup: RefCell::default(),
        item_keys: Cell::default(),
        item_watch: Cell::default(),
    });
    link.attach(widget, menu.secondary_click());
    link.attach(widget, menu.keys());
    menu.track_long_press(widget);
    let weak = Rc::downgrade(&menu);
    let listen_at_item = move |widget: &gtk::Widget| {
        if let Some(menu) = weak.upgrade() {
            let item = item_around(widget).filter(|item| item != widget);
            (menu.item_keys).set(item.map(|item| Attached::new(&item, menu.keys())));
        }
    };
    if widget.is_mapped() {
        listen_at_item(widget);
    }
    link.keep(Connection::new(widget, widget.connect_map(listen_at_item)));
    link.keep(menu);
}

impl ContextMenu {
    /// A gesture, so that an inner widget with a menu of its own takes the click first.
    fn secondary_click(self: &Rc<Self>) -> gtk::GestureClick {
        let (gesture, menu) = (gtk::GestureClick::new(), Rc::downgrade(self));
        gesture.set_button(0);
        gesture.connect_pressed(move |gesture, _, x, y| {
            let asks = (gesture.current_event()).is_some_and(|it| it.triggers_context_menu());
            if asks && (menu.upgrade()).is_some_and(|it| it.open(Some((x, y))).is_some()) {
                gesture.set_state(gtk::EventSequenceState::Claimed);
                // The release goes to the menu.
                gesture.reset();
            } else {
                gesture.set_state(gtk::EventSequenceState::Denied);
            }
        });
        gesture
    }

    fn keys(self: &Rc<Self>) -> gtk::ShortcutController {
        let (keys, menu) = (gtk::ShortcutController::new(), Rc::downgrade(self));
        let open = gtk::CallbackAction::new(move |_, _| {
            let opened = menu.upgrade().and_then(|it| it.open(None));
            glib::Propagation::from(opened.is_some())
        });
        let trigger = gtk::ShortcutTrigger::parse_string("Menu|<Shift>F10");
        keys.add_shortcut(gtk::Shortcut::new(trigger, Some(open)));
        keys
    }

    fn track_long_press(self: &Rc<Self>, widget: &gtk::Widget) {
        let menu = Rc::downgrade(self);
        let report = move |widget: &gtk::Widget, press| {
            let address = menu.as_ptr().addr();
            match press {
                Press::Down(point) if !is_list(widget) || item_at(widget, point).is_some() => {
                    PRESSED.set(address);
                    false
                }
                Press::Long(point) if PRESSED.get() == address => {
                    // A control has its own use for being held.
                    let is_for_control = !hit::is_control(widget)
                        && hit::under(widget, point).any(|it| hit::is_control(&it));
                    let menu = menu.upgrade().filter(|_| !is_for_control);
                    menu.is_some_and(|it| it.open(Some(point)).is_some())
                }
                _ => false,
            }
        };
        press::track(&self.link, widget, CONTEXT_MENU, true, report);
    }

    /// Opens the menu at the pointer, or else at the focus. `None` if there is nothing to open it for.
    fn open(self: &Rc<Self>, point: Option<Point>) -> Option<()> {
        let widget: gtk::Widget = self.link.emitter().and_downcast()?;
        if self.popup.borrow().as_ref().is_some_and(|it| it.is_open()) {
            return Some(());
        }
        let item = match (is_list(&widget), point) {
            (true, Some(point)) => Some(item_at(&widget, point)?),
            (true, None) => Some(focused_item(&widget)?),
            (false, _) => item_around(&widget),
        };
        item.as_ref().inspect(|item| select(item));
        let item = item.filter(|_| is_list(&widget));
        // A list box would take the menu for a row, and a column view's row for a cell.
        let is_box = widget.is::<gtk::ListBox>() || widget.is::<gtk::FlowBox>();
        let parent = item.as_ref().filter(|_| is_box).unwrap_or(&widget);
        // The handlers of the selection may have changed anything.
        if !parent.is_mapped() || !self.link.view()?.is_bound() {
            return None;
        }
        let place = match point {
            Some((x, y)) => {
                let point = graphene::Point::new(x as f32, y as f32);
                let point = widget.compute_point(parent, &point)?;
                graphene::Rect::new(point.x(), point.y(), 0.0, 0.0)
            }
            None => visible_part(item.as_ref().unwrap_or(parent), parent)?,
        };
        drop(self.popup.take());
        let popup = Popup::open(&self.model, parent, &place);
        self.close_with_item(&popup);
        self.popup.replace(Some(popup));
        Some(())
    }

    /// The actions of a row that has moved on to another item would hit the wrong one.
    fn close_with_item(&self, popup: &Rc<Popup>) {
        let (link, popup) = (self.link.clone(), Rc::downgrade(popup));
        let shown = move || {
            let view = link.view()?;
            view.followed_item();
            view.item()
        };
        let Some(first) = shown() else { return };
        let watch = Effect::new(self.link.handler.name, Phase::Show, move |effect| {
            if effect.follow(&shown).as_ref() != Some(&first) {
                popup.upgrade().inspect(|popup| popup.close());
            }
        });
        watch.run();
        self.item_watch.set(Some(watch));
    }
}

/// The bounds of `widget` in `parent`, or those of `parent` if it has been scrolled out.
fn visible_part(widget: &gtk::Widget, parent: &gtk::Widget) -> Option<graphene::Rect> {
    let (bounds, whole) = (
        widget.compute_bounds(parent)?,
        parent.compute_bounds(parent)?,
    );
    Some(bounds.intersection(&whole).unwrap_or(whole))
}
