//! A form of 40 widgets.

use std::rc::Rc;
use std::sync::LazyLock;

use bind_core::prelude::*;
use gtk::{Align, Orientation, prelude::*};

use crate::contest::Contest;
use crate::plain_xml::without_template;
use crate::templates::template;

pub const CONTEST: Contest = Contest {
    name: "Inflate, bind and drop a 40-widget form",
    batch: 2,
    view: || Form::inflate().root().clone().upcast(),
    by_hand,
    relm4,
    builder,
    subclass: || fill(crate::templates::box_subclass(Orientation::Vertical, 12)),
    drop_in: drop_in::build,
    template: template::build,
};

pub static XML: LazyLock<String> =
    LazyLock::new(|| without_template(include_str!("../ui/form.ui")).unwrap());
static CAPTIONS: LazyLock<[String; 17]> =
    LazyLock::new(|| std::array::from_fn(|row| format!("Field {row}")));

#[derive(BindView)]
#[layout("ui/form.ui")]
struct Form {
    #[bind_view]
    status: gtk::Label,
    #[bind_view]
    first: gtk::Entry,
    #[bind_view]
    second: gtk::Entry,
}

#[handlers]
impl Form {
    #[on_click(save)]
    fn save(&self) {
        self.status.set_sensitive(false);
        self.first.set_sensitive(false);
        self.second.set_sensitive(false);
    }
}

fn wire(root: gtk::Box, save: &gtk::Button, form: Form) -> gtk::Widget {
    let form = Rc::new(form);
    save.connect_clicked(move |_| form.save());
    root.upcast()
}

fn by_hand() -> gtk::Widget {
    fill(gtk::Box::new(Orientation::Vertical, 12))
}

fn fill(root: gtk::Box) -> gtk::Widget {
    let status = gtk::Label::new(Some("Details"));
    status.add_css_class("title-2");
    root.append(&status);
    let grid = gtk::Grid::new();
    grid.set_row_spacing(6);
    grid.set_column_spacing(12);
    let attach = |row: u8, input: &gtk::Widget| {
        let caption = gtk::Label::new(Some(&CAPTIONS[usize::from(row)]));
        caption.set_xalign(1.0);
        grid.attach(&caption, 0, row.into(), 1, 1);
        grid.attach(input, 1, row.into(), 1, 1);
    };
    let [first, second, ..] = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|row| {
        let entry = gtk::Entry::new();
        entry.set_placeholder_text(Some("Text"));
        entry.set_hexpand(true);
        attach(row, entry.upcast_ref());
        entry
    });
    for row in 9..13 {
        let choice = gtk::CheckButton::with_label("Choice");
        choice.set_active(true);
        attach(row, choice.upcast_ref());
    }
    for row in 13..17 {
        let switch = gtk::Switch::new();
        switch.set_halign(Align::Start);
        attach(row, switch.upcast_ref());
    }
    root.append(&grid);
    let buttons = gtk::Box::new(Orientation::Horizontal, 6);
    buttons.set_halign(Align::End);
    buttons.append(&gtk::Button::with_label("Cancel"));
    let save = gtk::Button::with_label("Save");
    save.add_css_class("suggested-action");
    buttons.append(&save);
    root.append(&buttons);
    wire(
        root,
        &save,
        Form {
            status,
            first,
            second,
        },
    )
}

fn relm4() -> gtk::Widget {
    relm4::view! {
        root = gtk::Box {
            set_orientation: Orientation::Vertical,
            set_spacing: 12,
            append: status = &gtk::Label { set_label: "Details", add_css_class: "title-2" },
            append: grid = &gtk::Grid { set_row_spacing: 6, set_column_spacing: 12 },
            gtk::Box {
                set_spacing: 6,
                set_halign: Align::End,
                gtk::Button { set_label: "Cancel" },
                append: save = &gtk::Button { set_label: "Save", add_css_class: "suggested-action" },
            },
        }
    }
    let attach = |row: u8, input: &gtk::Widget| {
        relm4::view! { caption = gtk::Label { set_label: &CAPTIONS[usize::from(row)], set_xalign: 1.0 } }
        grid.attach(&caption, 0, row.into(), 1, 1);
        grid.attach(input, 1, row.into(), 1, 1);
    };
    let [first, second, ..] = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|row| {
        relm4::view! { entry = gtk::Entry { set_placeholder_text: Some("Text"), set_hexpand: true } }
        attach(row, entry.upcast_ref());
        entry
    });
    for row in 9..13 {
        relm4::view! { choice = gtk::CheckButton { set_label: Some("Choice"), set_active: true } }
        attach(row, choice.upcast_ref());
    }
    for row in 13..17 {
        relm4::view! { switch = gtk::Switch { set_halign: Align::Start } }
        attach(row, switch.upcast_ref());
    }
    wire(
        root,
        &save,
        Form {
            status,
            first,
            second,
        },
    )
}

fn builder() -> gtk::Widget {
    let builder = gtk::Builder::from_string(&XML);
    let [first, second] = ["first", "second"].map(|id| builder.object(id).unwrap());
    let (root, save) = (
        builder.object("BenchForm").unwrap(),
        builder.object("save").unwrap(),
    );
    wire(
        root,
        &save,
        Form {
            status: builder.object("status").unwrap(),
            first,
            second,
        },
    )
}

template!(template, gtk, "BenchForm", "../ui/form.ui", save, status: Label, first: Entry, second: Entry);
template!(drop_in, bind_core, "BenchForm", "../ui/form.ui", save, status: Label, first: Entry, second: Entry);
