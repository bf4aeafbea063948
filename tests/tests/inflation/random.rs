//! Layouts made from a seed, with any property that the catalogue lists for their classes.

use bind_layout::catalogue::{self, Property, ValueType};
use fastrand::Rng;
use gtk::glib::{self, object::ObjectClassExt};

use crate::support::{compare::assert_same, run};

const CONTAINERS: [&str; 6] = [
    "GtkBox",
    "GtkGrid",
    "GtkListBox",
    "GtkFlowBox",
    "GtkStack",
    "AdwPreferencesGroup",
];
const LEAVES: [&str; 10] = [
    "GtkLabel",
    "GtkButton",
    "GtkCheckButton",
    "GtkEntry",
    "GtkSwitch",
    "GtkImage",
    "GtkSeparator",
    "GtkExpander",
    "GtkProgressBar",
    "AdwAvatar",
];
const TEXTS: [&str; 5] = ["", "plain", " two words ", "w1", "naïve ✓"];
/// GTK aborts, or draws by the clock, on some values of these.
const LEFT_OUT: [&str; 9] = [
    "accessible-role",
    "resource",
    "file",
    "im-module",
    "css-name",
    "action-name",
    "visible-child-name",
    "baseline-child",
    "size",
];

struct Generator {
    rng: Rng,
    size: usize,
    made: usize,
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    /// An id of the layout, from above or below.
    fn any_id(&mut self) -> String {
        format!("w{}", self.rng.usize(..self.size))
    }

    /// A widget that holds `count - 1` others.
    fn widget(&mut self, count: usize, parent: &str) -> String {
        let id = format!("w{}", self.made);
        self.made += 1;
        let class = if count > 1 {
            self.pick(&CONTAINERS)
        } else {
            self.pick(&LEAVES)
        };
        let mut contents: Vec<_> = (0..self.rng.usize(..6))
            .filter_map(|_| self.property(class))
            .collect();
        contents.extend((0..self.rng.usize(..3)).filter_map(|_| self.extra(&id, parent)));
        let mut left = count - 1;
        while left > 0 {
            let share = self.rng.usize(1..=left);
            left -= share;
            contents.push(format!("<child>{}</child>", self.widget(share, class)));
        }
        self.rng.shuffle(&mut contents);
        format!(
            "<object class=\"{class}\" id=\"{id}\">\n{}\n</object>",
            contents.join("\n")
        )
    }

    fn property(&mut self, class: &str) -> Option<String> {
        let installed =
            glib::Class::<glib::Object>::from_type(gtk::Builder::new().type_from_name(class))?;
        let is_usable = |it: &&Property| {
            it.is_writable()
                && !it.is_construct()
                && !it.is_construct_only()
                && !LEFT_OUT.contains(&it.name)
                && installed.find_property(it.name).is_some()
        };
        let all: Vec<_> = catalogue::class(class)?
            .properties()
            .filter(is_usable)
            .collect();
        let property = self.pick(&all);
        let (least, greatest) = property.range().unwrap_or_default();
        let value = match property.value_type() {
            ValueType::Bool => self.pick(&["true", "False", "1", "no", "Y"]).to_owned(),
            ValueType::String => self.pick(&TEXTS).to_owned(),
            ValueType::Int | ValueType::UInt => f64::from(self.rng.u8(1..12))
                .clamp(least, greatest)
                .to_string(),
            ValueType::Float | ValueType::Double => {
                self.rng.f64().clamp(least, greatest).to_string()
            }
            ValueType::Enum(_) => {
                let values = glib::EnumClass::with_type(
                    installed.find_property(property.name)?.value_type(),
                )?;
                let value = &values.values()[self.rng.usize(..2)];
                self.pick(&[value.nick(), value.name()]).to_owned()
            }
            _ if property.name == "mnemonic-widget" => self.any_id(),
            _ => return None,
        };
        let name = if self.rng.bool() {
            property.name.replace('-', "_")
        } else {
            property.name.to_owned()
        };
        Some(format!(r#"<property name="{name}">{value}</property>"#))
    }

    fn extra(&mut self, id: &str, parent: &str) -> Option<String> {
        let other = Some(self.any_id()).filter(|other| other != id)?;
        let name = self.pick(&["sensitive", "hexpand", "margin-top", "tooltip-text"]);
        let number = self.rng.u8(..4);
        Some(match self.rng.u8(..7) {
            0 => format!(r#"<style><class name="{}"/><class name="c{number}"/></style>"#, self.pick(&["card", "dim-label", "error"])),
            1 => {
                let flags = self.pick(&["default", "sync-create", "bidirectional|sync-create"]);
                format!(r#"<property name="{name}" bind-source="{other}" bind-flags="{flags}"/>"#)
            }
            2 => format!(r#"<binding name="margin-start"><lookup name="margin-top">{other}</lookup></binding>"#),
            3 => format!(r#"<signal name="notify::{name}" handler="{id}_{number}" object="{other}" after="{}"/>"#, self.rng.bool()),
            4 => format!(r#"<accessibility><property name="description">{other}</property><relation name="controls">{other}</relation></accessibility>"#),
            5 => r#"<child><object class="GtkGestureClick"><property name="button">3</property></object></child>"#.to_owned(),
            _ if parent == "GtkGrid" => format!(r#"<layout><property name="{}">{number}</property></layout>"#, self.pick(&["row", "column"])),
            _ => return None,
        })
    }
}

pub fn random_layout(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let size = rng.usize(1..16);
    let objects = Generator { rng, size, made: 0 }.widget(size, "");
    format!("<interface>{objects}</interface>")
}

#[test]
fn random_layouts_come_out_as_from_gtk_builder() {
    run(|| {
        let count = std::env::var("BIND_SEEDS").map_or(25, |it| it.parse().unwrap());
        for seed in 0..count {
            let xml = random_layout(seed);
            assert_same(&format!("seed {seed}:\n{xml}\n"), &xml);
        }
    });
}
