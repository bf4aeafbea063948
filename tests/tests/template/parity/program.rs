//! Uses every option of the two macros, and writes down what happens.
#![allow(deprecated, reason = "a dialog has tags that only it can read")]

use bind_core::{CompositeTemplate, template_callbacks};
use gtk::{gio, glib, prelude::*, subclass::prelude::*};
use std::{cell::RefCell, fmt::Write, path::Path};

thread_local! {
    static TRANSCRIPT: RefCell<String> = const { RefCell::new(String::new()) };
}

macro_rules! note {
    ($($text:tt)*) => {{
        let line = format!($($text)*);
        TRANSCRIPT.with_borrow_mut(|all| writeln!(all, "{line}").unwrap())
    }};
}

mod imp {
    use super::*;

    #[derive(Default, CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::Card)]
    #[template(file = "card.ui", allow_template_child_without_attribute)]
    pub struct Card {
        #[template_child(id = "heading-label")]
        pub heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub first: gtk::TemplateChild<gtk::Button>,
        #[template_child(internal = false)]
        pub switch: TemplateChild<gtk::Switch>,
        #[template_child(id = "extras", internal = true)]
        pub slot: TemplateChild<gtk::Orientable>,
        #[template_child]
        pub dot: TemplateChild<super::Dot>,
        #[template_child]
        pub sibling: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub menu: TemplateChild<gio::MenuModel>,
        pub unmarked: TemplateChild<gtk::Label>,
        #[property(get, set)]
        title: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Card {
        const NAME: &'static str = "ParityCard";
        type Type = super::Card;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
            klass.bind_template_callbacks();
            klass.bind_template_instance_callbacks();
            Texts::bind_template_callbacks_prefixed(klass, "text_");
            klass
                .rust_template_scope()
                .add_callback("by_hand", |values| {
                    note!("call by_hand with {}", types(values));
                    None
                });
        }

        fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
            obj.init_template();
        }
    }

    #[template_callbacks]
    impl Card {
        #[template_callback]
        fn on_imp(&self, button: &gtk::Button) {
            note!(
                "call on_imp {:?} {:?}",
                self.heading.label(),
                button.label()
            );
        }

        #[template_callback]
        fn title_changed(&self, property: glib::ParamSpec) {
            note!(
                "call title_changed {} {}",
                property.name(),
                self.first.is_bound()
            );
        }

        #[template_callback]
        fn unswapped(button: gtk::Widget, card: &super::Card) {
            note!("call unswapped {} {}", button.type_(), card.type_());
        }

        #[template_callback]
        fn with_object(label: &gtk::Label, button: Option<&gtk::Button>) {
            note!("call with_object {:?} {}", label.label(), button.is_some());
        }

        #[template_callback]
        fn everything(#[rest] values: &[glib::Value]) {
            note!("call everything with {}", types(values));
        }

        #[template_callback]
        async fn later(&self, button: gtk::Button) {
            note!("call later {:?} {:?}", self.obj().title(), button.label());
        }

        #[template_callback]
        fn refuse(&self, state: bool) -> glib::Propagation {
            note!("call refuse {state}");
            glib::Propagation::Stop
        }

        #[template_callback(function)]
        fn length(text: &str) -> i32 {
            note!("call length {text:?}");
            text.len() as i32
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Card {
        fn constructed(&self) {
            self.parent_constructed();
            note!("constructed with {:?}", self.heading.label());
        }
    }
    impl WidgetImpl for Card {}
    impl BoxImpl for Card {}

    #[derive(Default, CompositeTemplate)]
    #[template(resource = "/org/example/parity/ui/special.ui")]
    pub struct SpecialCard {
        #[template_child]
        pub first: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SpecialCard {
        const NAME: &'static str = "ParitySpecialCard";
        type Type = super::SpecialCard;
        type ParentType = super::Card;

        fn class_init(klass: &mut Self::Class) {
            Self::bind_template(klass);
            Self::bind_template_callbacks(klass);
        }

        fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
            obj.init_template();
        }
    }

    #[template_callbacks]
    impl SpecialCard {
        #[template_callback]
        fn on_imp(&self) {
            note!("call on_imp of the subclass");
        }
    }

    impl ObjectImpl for SpecialCard {}
    impl WidgetImpl for SpecialCard {}
    impl BoxImpl for SpecialCard {}

    #[derive(Default, CompositeTemplate)]
    #[template(string = r#"
        <interface>
          <template class="ParityDot">
            <child>
              <object class="GtkButton" id="inner">
                <signal name="clicked" handler="gtk_widget_hide"/>
              </object>
            </child>
          </template>
        </interface>"#)]
    pub struct Dot {
        #[template_child]
        pub inner: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Dot {
        const NAME: &'static str = "ParityDot";
        type Type = super::Dot;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("dot");
            klass.bind_template();
        }

        fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
            obj.init_template();
        }
    }

    impl ObjectImpl for Dot {
        fn dispose(&self) {
            self.dispose_template();
            let has_child = self.obj().first_child().is_some();
            note!("disposed: {} {has_child}", self.inner.is_bound());
        }
    }
    impl WidgetImpl for Dot {}

    #[derive(Default, CompositeTemplate)]
    #[template(string = r#"
        <interface>
          <template class="Question" parent="GtkBox">
            <child>
              <object class="GtkInfoBar" id="bar">
                <child type="action"><object class="GtkButton" id="agree"/></child>
                <action-widgets><action-widget response="7">agree</action-widget></action-widgets>
                <signal name="response" handler="answered" swapped="true"/>
              </object>
            </child>
          </template>
        </interface>"#)]
    pub struct Question {
        #[template_child]
        pub agree: TemplateChild<gtk::Button>,
    }

    #[template_callbacks]
    impl Question {
        #[template_callback]
        fn answered(&self, response: i32) {
            note!("call answered {response}");
        }
    }

    #[derive(Default, CompositeTemplate)]
    #[template(string = r#"
        <interface>
          <object class="GtkLabel" id="one"/>
          <object class="GtkLabel" id="two"><property name="label">Two</property></object>
        </interface>"#)]
    pub struct Loose {
        #[template_child]
        pub two: TemplateChild<gtk::Label>,
    }
}

wrapper!(Card(imp::Card): gtk::Box);
wrapper!(SpecialCard(imp::SpecialCard): Card, gtk::Box);
wrapper!(Dot(imp::Dot));
use imp::{Loose as LooseImp, Question as QuestionImp};
box_subclass!(Loose(LooseImp));
box_subclass!(
    Question(QuestionImp),
    |class| (class.bind_template(), class.bind_template_callbacks()),
    |object| object.init_template()
);

#[allow(unsafe_code)]
// SAFETY: the class has no virtual functions of its own.
unsafe impl<T: BoxImpl> IsSubclassable<T> for Card {}

#[template_callbacks]
impl Card {
    #[template_callback]
    fn on_wrapper(&self) {
        note!("call on_wrapper {:?}", self.title());
    }

    #[template_callback(name = "by-value")]
    fn owned(self) {
        note!("call by-value {}", self.type_());
    }
}

struct Texts;

#[template_callbacks(functions)]
impl Texts {
    #[template_callback]
    fn join(#[rest] values: &[glib::Value]) -> String {
        note!("call join with {}", types(values));
        values.iter().map(|it| it.get::<&str>().unwrap()).collect()
    }

    #[template_callback(function = false)]
    fn emitter(button: &gtk::Button) {
        note!("call emitter {:?}", button.label());
    }
}

fn types(values: &[glib::Value]) -> String {
    format!(
        "{:?}",
        Vec::from_iter(values.iter().map(glib::Value::type_))
    )
}

fn note_tree(widget: &gtk::Widget, depth: usize) {
    let id = widget.buildable_id().filter(|id| !id.starts_with("___"));
    let mut line = format!(
        "{:depth$}{} {id:?} {:?}",
        "",
        widget.type_(),
        widget.css_classes()
    );
    for property in widget.list_properties() {
        let is_plain = property.value_type().is_a(glib::Type::ENUM)
            || ["gboolean", "gint", "gchararray"].contains(&property.value_type().name());
        if is_plain && property.flags().contains(glib::ParamFlags::READABLE) {
            let value = format!("{:?}", widget.property_value(property.name()));
            if value != format!("{:?}", property.default_value()) {
                write!(line, " {}={value}", property.name()).unwrap();
            }
        }
    }
    note!("{line}");
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
        .for_each(|child| note_tree(&child, depth + 1));
}

/// Notes the tree, and that the widget then goes.
fn finish(widget: impl IsA<gtk::Widget>) {
    note_tree(widget.as_ref(), 0);
    let weak = widget.as_ref().downgrade();
    drop(widget);
    note!("gone: {}", weak.upgrade().is_none());
}

pub fn transcript(resources: &Path) -> String {
    gio::resources_register(&gio::Resource::load(resources).unwrap());

    let card: Card = glib::Object::new();
    let imp = card.imp();
    card.set_title("Tea");
    imp.first.emit_clicked();
    note!("the click has returned");
    while glib::MainContext::default().iteration(false) {}
    imp.switch.set_active(true);
    imp.dot.imp().inner.emit_clicked();
    note!("{} {:?}", imp.switch.state(), imp.slot.orientation());
    note!(
        "{} {} {}",
        imp.sibling.upper(),
        imp.menu.n_items(),
        imp.unmarked.is_bound()
    );
    finish(card);

    let special: SpecialCard = glib::Object::new();
    special.imp().first.emit_clicked();
    finish(special);

    let question: Question = glib::Object::new();
    question.imp().agree.emit_clicked();
    finish(question);

    let loose: Loose = glib::Object::new();
    note!("{}", loose.imp().two.label());
    finish(loose);

    TRANSCRIPT.take()
}
