//! Each kind of target of `#[bind_to]`, and each kind of value.

use std::{
    ffi::{c_char, c_int, c_void},
    fmt::Display,
};

use bind_core::prelude::*;
use gtk::{gio, glib, glib::translate::IntoGlib, prelude::*};

#[bind_all(
    inline = r#"<interface><object class="GtkWindow"><child><object class="GtkBox">
  <child><object class="GtkButton" id="save">
    <property name="action-name">win.save</property>
  </object></child>
  <child><object class="GtkProgressBar" id="progress"/></child>
  <child><object class="GtkImage" id="image"/></child>
  <child><object class="GtkLabel" id="the-label"/></child>
</object></child></object></interface>"#
)]
struct Panel {
    count: State<u32>,
}

#[handlers]
impl Panel {
    #[on_action("win.save")]
    fn save(&self) {}

    #[bind_to("win.save".enabled, the_label.class("success"), image.accessible("busy"))]
    #[bind_to(image.accessible("selected"), image.accessible("invalid"))]
    fn has_any(&self) -> bool {
        self.count.get() > 0
    }

    #[bind_to(root.title, save.tooltip_text, the_label.label, save.accessible("label"))]
    fn title(&self) -> Option<String> {
        self.has_any().then(|| format!("{} left", self.count.get()))
    }

    #[bind_to(progress.fraction, image.pixel_size, image.accessible("value-now"))]
    fn share(&self) -> f32 {
        self.count.get() as f32 / 4.0
    }

    #[bind_to(the_label.halign)]
    fn alignment(&self) -> gtk::Align {
        [gtk::Align::Start, gtk::Align::End][usize::from(self.has_any())]
    }

    #[bind_to(image.gicon)]
    fn icon(&self) -> Option<gio::ThemedIcon> {
        self.has_any().then(|| gio::ThemedIcon::new("folder"))
    }

    #[cfg(any())]
    #[bind_to(image.gicon)]
    fn left_out(&self) -> Missing {}
}

#[bind_core::test]
fn actions_and_style_classes() {
    let view = Panel::inflate();
    for (count, expected) in [(0, false), (1, true), (0, false)] {
        view.count.set(count);
        assert_eq!(view.save.is_sensitive(), expected);
        assert_eq!(view.the_label.has_css_class("success"), expected);
    }
}

#[bind_core::test]
fn none_is_the_default_of_a_property() {
    let view = Panel::inflate();
    view.count.set(2);
    assert_eq!(view.root().title().unwrap(), "2 left");
    assert!(view.image.gicon().is_some());
    assert_eq!(view.the_label.halign(), gtk::Align::End);
    view.count.set(0);
    assert_eq!((view.save.tooltip_text(), view.image.gicon()), (None, None));
    assert_eq!(view.the_label.label(), "");
}

#[bind_core::test]
fn a_number_is_rounded_and_kept_within_the_propertys_range() {
    let view = Panel::inflate();
    view.count.set(3);
    assert_eq!(
        (view.progress.fraction(), view.image.pixel_size()),
        (0.75, 1)
    );
    view.count.set(40);
    assert_eq!(
        (view.progress.fraction(), view.image.pixel_size()),
        (1.0, 10)
    );
    assert_eq!(bind_core::testing::take_logs(), []);
}

#[allow(unsafe_code, reason = "the bindings cannot read accessible attributes")]
#[bind_core::test]
fn accessible_attributes() {
    unsafe extern "C" {
        fn gtk_test_accessible_check_property(it: *mut c_void, which: c_int, ...) -> *mut c_char;
        fn gtk_test_accessible_check_state(it: *mut c_void, which: c_int, ...) -> *mut c_char;
    }
    use gtk::{AccessibleProperty as Property, AccessibleState as State};

    let view = Panel::inflate();
    view.count.set(2);
    let (save, image) = (view.save.as_ptr().cast(), view.image.as_ptr().cast());
    // SAFETY: each attribute gets a value of its own type. The result is null if they are equal.
    let differences = unsafe {
        [
            gtk_test_accessible_check_property(
                save,
                Property::Label.into_glib(),
                c"2 left".as_ptr(),
            ),
            gtk_test_accessible_check_property(image, Property::ValueNow.into_glib(), 0.5),
            gtk_test_accessible_check_state(image, State::Busy.into_glib(), 1),
            gtk_test_accessible_check_state(image, State::Selected.into_glib(), 1),
            gtk_test_accessible_check_state(image, State::Invalid.into_glib(), 1),
        ]
    };
    assert_eq!(differences.map(|it| it.is_null()), [true; 5]);
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Generic<T: Display + PartialEq + 'static> {
    #[inject]
    value: State<T>,
    #[bind_state(root.visible)]
    is_shown: State<bool>,
}

#[handlers]
impl<T: Display + PartialEq + 'static> Generic<T> {
    #[bind_to(root.label)]
    fn text(&self) -> glib::GString {
        self.value.with(T::to_string).into()
    }

    #[on_change(self.value)]
    fn hide(&self, _: &T) {
        self.is_shown.set(false);
    }
}

#[bind_core::test]
fn a_generic_view() {
    let view = Generic::inflate(State::new(1.5));
    view.value.set(2.5);
    assert_eq!(view.root().label(), "2.5");
    assert!(!view.root().is_visible());
}
