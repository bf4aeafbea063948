//! Relm4 components with 200 labels.
//!
//! `update` and `update_view` are called directly, which leaves out the cost of Relm4's channel.

use gtk::prelude::*;
use relm4::{Component, ComponentController, ComponentParts, ComponentSender, SimpleComponent};

use super::{Contender, LABELS};

/// `$when` is the attribute of each setter. It may name the `$model`.
macro_rules! component {
    ($name:ident, $widgets:ident, $model:ident, $($index:literal #[$($when:tt)*])*) => {
        struct $name {
            numbers: [u32; LABELS],
            #[allow(dead_code, reason = "only `#[track]` reads it")]
            changed: usize,
            sender: ComponentSender<Self>,
        }

        #[relm4::component]
        impl SimpleComponent for $name {
            type Init = ();
            type Input = (usize, u32);
            type Output = ();
            type Widgets = $widgets;

            view! {
                gtk::Box {
                    $(gtk::Label {
                        #[$($when)*]
                        set_label: &$model.numbers[$index].to_string(),
                    },)*
                }
            }

            fn init(_: (), root: Self::Root, sender: ComponentSender<Self>) -> ComponentParts<Self> {
                let $model = Self { numbers: [0; LABELS], changed: 0, sender };
                let widgets = view_output!();
                ComponentParts { model: $model, widgets }
            }

            fn update(&mut self, (index, number): Self::Input, _: ComponentSender<Self>) {
                self.numbers[index] = number;
                self.changed = index;
            }
        }

        impl $name {
            fn contender() -> Contender {
                let controller = Self::builder().launch(()).detach();
                let first = controller.widget().first_child();
                let labels = std::iter::successors(first, WidgetExt::next_sibling);
                let labels = labels.map(|it| it.downcast().unwrap()).collect();
                Contender::new(labels, move |index, number| {
                    let parts = &mut *controller.state().get_mut();
                    let sender = parts.model.sender.clone();
                    SimpleComponent::update(&mut parts.model, (index, number), sender.clone());
                    SimpleComponent::update_view(&parts.model, &mut parts.widgets, sender);
                })
            }
        }
    };
}

macro_rules! components {
    ($($index:literal)*) => {
        component!(Watching, WatchingWidgets, model, $($index #[watch])*);
        component!(Tracking, TrackingWidgets, model, $($index #[track(model.changed == $index)])*);
    };
}

components!(
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19
    20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39
    40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59
    60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79
    80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99
    100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119
    120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139
    140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159
    160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179
    180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199
);

pub fn with_watch() -> Contender {
    Watching::contender()
}

pub fn with_track() -> Contender {
    Tracking::contender()
}
