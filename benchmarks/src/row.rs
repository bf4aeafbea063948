//! A list row of 7 widgets.

use std::rc::Rc;
use std::sync::LazyLock;

use bind_core::prelude::*;
use gtk::{Align, Orientation, pango::EllipsizeMode, prelude::*};

use crate::contest::Contest;
use crate::plain_xml::without_template;
use crate::templates::template;

pub const CONTEST: Contest = Contest {
    name: "Inflate, bind and drop a 7-widget row",
    batch: 20,
    view: || Row::inflate().root().clone().upcast(),
    by_hand,
    relm4,
    builder,
    subclass: || fill(crate::templates::box_subclass(Orientation::Horizontal, 12)),
    drop_in: drop_in::build,
    template: template::build,
};

#[derive(BindView)]
#[layout("ui/row.ui")]
struct Row {
    #[bind_view]
    title: gtk::Label,
    #[bind_view]
    subtitle: gtk::Label,
    #[bind_view]
    time: gtk::Label,
}

#[handlers]
impl Row {
    #[on_click(remove)]
    fn remove(&self) {
        for label in [&self.title, &self.subtitle, &self.time] {
            label.set_sensitive(false);
        }
    }
}

/// The least that wiring by hand can cost: the button's closure owns the fields.
fn wire(root: gtk::Box, remove: &gtk::Button, row: Row) -> gtk::Widget {
    let row = Rc::new(row);
    remove.connect_clicked(move |_| row.remove());
    root.upcast()
}

fn by_hand() -> gtk::Widget {
    fill(gtk::Box::new(Orientation::Horizontal, 12))
}

fn fill(root: gtk::Box) -> gtk::Widget {
    root.set_margin_start(6);
    root.set_margin_end(6);
    let icon = gtk::Image::from_icon_name("avatar-default-symbolic");
    icon.set_pixel_size(32);
    root.append(&icon);
    let lines = gtk::Box::new(Orientation::Vertical, 0);
    lines.set_hexpand(true);
    let [title, subtitle] = ["heading", "dim-label"].map(|class| {
        let line = gtk::Label::new(None);
        line.set_xalign(0.0);
        line.set_ellipsize(EllipsizeMode::End);
        line.add_css_class(class);
        lines.append(&line);
        line
    });
    root.append(&lines);
    let time = gtk::Label::new(None);
    time.set_valign(Align::Start);
    time.add_css_class("caption");
    root.append(&time);
    let remove = gtk::Button::with_label("Remove");
    remove.set_valign(Align::Center);
    remove.add_css_class("flat");
    root.append(&remove);
    wire(
        root,
        &remove,
        Row {
            title,
            subtitle,
            time,
        },
    )
}

fn relm4() -> gtk::Widget {
    relm4::view! {
        root = gtk::Box {
            set_spacing: 12,
            set_margin_start: 6,
            set_margin_end: 6,
            gtk::Image { set_icon_name: Some("avatar-default-symbolic"), set_pixel_size: 32 },
            gtk::Box {
                set_orientation: Orientation::Vertical,
                set_hexpand: true,
                append: title = &gtk::Label { set_xalign: 0.0, set_ellipsize: EllipsizeMode::End, add_css_class: "heading" },
                append: subtitle = &gtk::Label { set_xalign: 0.0, set_ellipsize: EllipsizeMode::End, add_css_class: "dim-label" },
            },
            append: time = &gtk::Label { set_valign: Align::Start, add_css_class: "caption" },
            append: remove = &gtk::Button { set_label: "Remove", set_valign: Align::Center, add_css_class: "flat" },
        }
    }
    wire(
        root,
        &remove,
        Row {
            title,
            subtitle,
            time,
        },
    )
}

fn builder() -> gtk::Widget {
    static XML: LazyLock<String> =
        LazyLock::new(|| without_template(include_str!("../ui/row.ui")).unwrap());
    let builder = gtk::Builder::from_string(&XML);
    let [title, subtitle, time] =
        ["title", "subtitle", "time"].map(|id| builder.object(id).unwrap());
    let (root, remove) = (
        builder.object("BenchRow").unwrap(),
        builder.object("remove").unwrap(),
    );
    wire(
        root,
        &remove,
        Row {
            title,
            subtitle,
            time,
        },
    )
}

template!(template, gtk, "BenchRow", "../ui/row.ui", remove, title: Label, subtitle: Label, time: Label);
template!(drop_in, bind_core, "BenchRow", "../ui/row.ui", remove, title: Label, subtitle: Label, time: Label);
