//! `#[bind_state]` on each kind of input widget.

use adw::prelude::*;
use bind_core::{prelude::*, testing::*};
use gtk::gdk;

#[bind_all("tests/state/data/inputs.ui")]
struct Inputs {
    #[bind_state(entry.text)]
    name: State<String>,
    #[bind_state(search.text)]
    query: State<Option<String>>,
    #[bind_state(password.text)]
    #[init("secret")]
    secret: State<String>,
    #[bind_state(editable.text, entry_row.text)]
    title: State<String>,
    #[bind_state(buffer.text)]
    body: State<String>,
    #[bind_state(spin.value)]
    count: State<u32>,
    #[bind_state(slider.value)]
    level: State<u8>,
    #[bind_state(switch.active)]
    is_on: State<bool>,
    #[bind_state(check.active)]
    is_checked: State<bool>,
    #[bind_state(toggle.active)]
    #[inject]
    is_pressed: State<bool>,
    #[bind_state(expander.expanded)]
    #[bind_state(expander_row.expanded)]
    is_open: State<bool>,
    #[bind_state(drop_down.selected)]
    position: State<Option<usize>>,
    #[bind_state(colour.rgba)]
    tint: State<gdk::RGBA>,
    #[bind_state(calendar.year)]
    year: State<i64>,
    #[bind_state(switch.halign)]
    alignment: State<gtk::Align>,
    #[init(100)]
    limit: State<u32>,
}

#[handlers]
impl Inputs {
    #[bind_to(range.upper)]
    fn limit(&self) -> u32 {
        self.limit.get()
    }

    #[on_editor_action(entry)]
    fn set_both(&self, text: &str) {
        self.count.set(text.parse::<u32>().unwrap() - 1);
        self.limit.set(text.parse().unwrap());
    }
}

fn shown() -> View<Inputs> {
    let view = Inputs::inflate(State::default());
    show(view.root());
    view
}

#[bind_core::test]
fn a_state_starts_as_the_layouts_value_unless_it_is_given_one() {
    let view = Inputs::inflate(State::new(true));
    assert_eq!((view.name.get(), view.query.get()), ("Ada".into(), None));
    assert_eq!((view.count.get(), view.position.get()), (3, Some(1)));
    assert_eq!(view.alignment.get(), gtk::Align::Start);
    assert!(view.is_checked.get() && view.toggle.is_active());
    assert_eq!(view.password.text(), "secret");
}

#[bind_core::test]
fn entries() {
    let view = shown();
    let pairs: [(&gtk::Editable, _); 3] = [
        (view.entry.upcast_ref(), &view.name),
        (view.password.upcast_ref(), &view.secret),
        (view.entry_row.upcast_ref(), &view.title),
    ];
    for (entry, state) in pairs {
        state.set("from code".into());
        assert_eq!(entry.text(), "from code");
        press_key(entry, "<Control>a");
        type_text(entry, "typed");
        assert_eq!(state.get(), "typed");
    }
    assert_eq!(view.editable.text(), "typed");
    view.editable.set_text("edited");
    assert_eq!(view.entry_row.text(), "edited");
}

#[bind_core::test]
fn an_empty_text_is_none() {
    let view = shown();
    type_text(&view.search, "a");
    assert_eq!(view.query.get().as_deref(), Some("a"));
    press_key(&view.search, "BackSpace");
    assert_eq!(view.query.get(), None);
    view.query.set(Some("b".into()));
    view.query.set(None);
    assert_eq!(view.search.text(), "");
}

#[bind_core::test]
fn a_text_view() {
    let view = shown();
    type_text(&view.notes, "one");
    assert_eq!(view.body.get(), "one");
    press_key(&view.notes, "Left");
    view.body.set("one\ntwo".into());
    assert_eq!(
        (view.buffer.line_count(), view.buffer.cursor_position()),
        (2, 2)
    );
}

#[bind_core::test]
fn switches_and_buttons() {
    let view = shown();
    let all: [(&gtk::Widget, _, _); 5] = [
        (view.switch.upcast_ref(), "active", &view.is_on),
        (view.check.upcast_ref(), "active", &view.is_checked),
        (view.toggle.upcast_ref(), "active", &view.is_pressed),
        (view.expander.upcast_ref(), "expanded", &view.is_open),
        (view.expander_row.upcast_ref(), "expanded", &view.is_open),
    ];
    for (widget, property, state) in all {
        let before = state.get();
        click_at(widget, 10.0, 10.0);
        wait_until(|| state.get() != before);
        state.set(before);
        assert_eq!(widget.property::<bool>(property), before);
    }
}

#[bind_core::test]
fn a_spin_button_converts_and_keeps_back_what_does_not_fit() {
    let view = shown();
    press_key(&view.spin, "Up");
    assert_eq!(view.count.get(), 4);
    view.count.set(0);
    press_key(&view.spin, "Down");
    assert_eq!((view.spin.value(), view.count.get()), (-1.0, 0));
    view.count.set(500);
    assert_eq!((view.spin.value(), view.count.get()), (100.0, 100));
}

#[bind_core::test]
fn a_value_and_its_range_may_change_together() {
    let view = shown();
    for limit in [500, 20] {
        view.name.set(limit.to_string());
        press_key(&view.entry, "Return");
        assert_eq!(
            (view.spin.value_as_int(), view.count.get()),
            (limit - 1, limit as u32 - 1)
        );
    }
    view.limit.set(5);
    view.spin.set_value(7.0);
    assert_eq!(view.count.get(), 5);
}

#[bind_core::test]
fn a_slider_is_not_pulled_back_to_a_whole_number() {
    let view = shown();
    press_key(&view.scale, "Right");
    press_key(&view.scale, "Right");
    assert_eq!((view.slider.value(), view.level.get()), (0.8, 1));
    view.level.set(7);
    assert_eq!(view.scale.value(), 7.0);
}

#[bind_core::test]
fn a_drop_down() {
    let view = shown();
    view.position.set(Some(0));
    click(&view.drop_down);
    click(&find_label(&view.drop_down, "Three"));
    assert_eq!(view.position.get(), Some(2));
}

#[bind_core::test]
fn a_colour_button_and_a_calendar() {
    let view = shown();
    view.tint.set(gdk::RGBA::RED);
    assert_eq!(view.colour.property::<gdk::RGBA>("rgba"), gdk::RGBA::RED);
    view.colour.set_property("rgba", gdk::RGBA::BLUE);
    assert_eq!(view.tint.get(), gdk::RGBA::BLUE);

    view.calendar.set_day(1);
    view.calendar.set_year(1999);
    assert_eq!(view.year.get(), 1999);
    view.year.set(i64::MAX);
    assert_eq!((view.calendar.year(), view.year.get()), (1999, i64::MAX));
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkDropDown" id="list"/></interface>"#)]
struct FilledLater {
    #[bind_state(list.selected)]
    #[init(2)]
    position: State<u32>,
}

#[bind_core::test]
fn a_position_waits_for_its_model() {
    let view = FilledLater::inflate();
    view.root()
        .set_model(Some(&gtk::StringList::new(&["a", "b", "c"])));
    assert_eq!((view.root().selected(), view.position.get()), (2, 2));
    view.position.set(9);
    view.root().set_selected(1);
    assert_eq!((view.root().selected(), view.position.get()), (1, 1));
}

#[cfg(feature = "newest")]
#[bind_core::test]
fn the_rows_of_newer_libadwaita() {
    #[bind_all(inline = r#"<interface><object class="GtkListBox">
      <child><object class="AdwSwitchRow" id="switch"/></child>
      <child><object class="AdwSpinRow" id="spin"><property name="adjustment">
        <object class="GtkAdjustment">
          <property name="upper">9</property><property name="step-increment">1</property>
        </object>
      </property></object></child>
    </object></interface>"#)]
    struct Rows {
        #[bind_state(switch.active)]
        is_on: State<bool>,
        #[bind_state(spin.value)]
        count: State<u8>,
    }

    let view = Rows::inflate();
    show(view.root());
    view.count.set(4);
    press_key(&view.spin, "Up");
    click(&view.switch);
    wait_until(|| view.is_on.get());
    assert_eq!(view.count.get(), 5);
    view.is_on.set(false);
    assert!(!view.switch.is_active());
}

#[bind_core::test]
fn a_change_is_shown_at_once_also_right_after_an_edit() {
    let view = shown();
    view.buffer.set_text("edited");
    view.body.set("one\ntwo".into());
    assert_eq!(view.buffer.line_count(), 2);
}
