//! A subclass's own `BuildableImpl` sees what it sees with gtk4-rs's templates.

macro_rules! shelf {
    ($module:ident, $macros:ident, $name:literal, $xml:literal) => {
        mod $module {
            use std::cell::RefCell;

            use gtk::{glib, subclass::prelude::*};

            #[derive(Default, $macros::CompositeTemplate)]
            #[template(string = $xml)]
            pub struct Imp {
                seen: RefCell<Vec<String>>,
            }

            #[glib::object_subclass]
            impl ObjectSubclass for Imp {
                const NAME: &'static str = $name;
                type Type = Shelf;
                type ParentType = gtk::Box;
                type Interfaces = (gtk::Buildable,);

                fn class_init(klass: &mut Self::Class) {
                    klass.bind_template();
                }

                fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
                    obj.init_template();
                }
            }

            impl Imp {
                fn see(&self, event: &str, builder: &gtk::Builder) {
                    let is_current = builder.current_object().is_some_and(|it| it == *self.obj());
                    let domain = builder.translation_domain().unwrap_or_default();
                    let known = ["first", "second"].map(|id| builder.object::<gtk::Label>(id).is_some());
                    self.seen.borrow_mut().push(format!("{event} {is_current} {domain} {known:?}"));
                }
            }

            impl BuildableImpl for Imp {
                fn add_child(&self, builder: &gtk::Builder, child: &glib::Object, type_: Option<&str>) {
                    self.see("add", builder);
                    self.parent_add_child(builder, child, type_);
                }

                fn parser_finished(&self, builder: &gtk::Builder) {
                    self.see("finished", builder);
                }
            }
            impl ObjectImpl for Imp {}
            impl WidgetImpl for Imp {}
            impl BoxImpl for Imp {}
            wrapper!(Shelf(Imp): gtk::Box);

            pub fn seen() -> Vec<String> {
                glib::Object::new::<Shelf>().imp().seen.take()
            }
        }
    };
}

shelf!(
    ours,
    bind_core,
    "OurShelf",
    r#"<interface domain="shelves"><template class="OurShelf" parent="GtkBox">
  <child><object class="GtkLabel" id="first"/></child><child><object class="GtkLabel" id="second"/></child>
</template></interface>"#
);
shelf!(
    theirs,
    gtk,
    "TheirShelf",
    r#"<interface domain="shelves"><template class="TheirShelf" parent="GtkBox">
  <child><object class="GtkLabel" id="first"/></child><child><object class="GtkLabel" id="second"/></child>
</template></interface>"#
);

#[bind_core::test]
fn add_child_and_parser_finished_get_the_builder_of_the_template() {
    let expected = [
        "add true shelves [true, false]",
        "add true shelves [true, true]",
        "finished true shelves [true, true]",
    ];
    assert_eq!(theirs::seen(), expected);
    assert_eq!(ours::seen(), expected);
}
