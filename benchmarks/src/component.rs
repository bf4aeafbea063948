//! A widget class with a property and a signal, as a `class` view and as a gtk4-rs subclass.

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds_each};

#[bind_all(
    class,
    inline = r#"<interface><template class="BenchTile" parent="GtkBox">
  <child><object class="GtkLabel" id="caption"/></child>
  <child><object class="GtkButton" id="pick"><property name="label">Pick</property></object></child>
</template></interface>"#
)]
struct Tile {
    #[property]
    #[bind_state(caption.label)]
    title: State<String>,
    #[signal]
    picked: Signal<String>,
}

#[handlers]
impl Tile {
    #[on_click(pick)]
    fn pick(&self) {
        self.picked.emit(self.title.get());
    }
}

mod subclass {
    use std::{cell::RefCell, sync::LazyLock};

    use gtk::{glib, glib::subclass::Signal, prelude::*, subclass::prelude::*};

    glib::wrapper! {
        pub struct Tile(ObjectSubclass<Imp>) @extends gtk::Box, gtk::Widget,
            @implements gtk::Buildable, gtk::ConstraintTarget;
    }

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = Tile)]
    #[template(
        string = r#"<interface><template class="BenchSubclassTile" parent="GtkBox">
      <child><object class="GtkLabel">
        <property name="label" bind-source="BenchSubclassTile" bind-property="title" bind-flags="bidirectional"/>
      </object></child>
      <child><object class="GtkButton">
        <property name="label">Pick</property><signal name="clicked" handler="pick" swapped="yes"/>
      </object></child>
    </template></interface>"#
    )]
    pub struct Imp {
        #[property(get, set)]
        title: RefCell<String>,
    }

    #[gtk::template_callbacks]
    impl Imp {
        #[template_callback]
        fn pick(&self) {
            self.obj()
                .emit_by_name::<()>("picked", &[&self.obj().title()]);
        }
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Imp {
        const NAME: &'static str = "BenchSubclassTile";
        type Type = Tile;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Imp {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("picked")
                    .param_types([String::static_type()])
                    .build()]
            });
            &*SIGNALS
        }
    }

    impl WidgetImpl for Imp {}
    impl BoxImpl for Imp {}
}

pub fn report() {
    let classes = [Tile::static_type(), subclass::Tile::static_type()];
    let make = |class| glib::Object::with_mut_values(class, &mut [("title", "Income".into())]);
    for class in classes {
        let tile: gtk::Widget = make(class).downcast().unwrap();
        assert_eq!(
            tile.first_child().unwrap().property::<String>("label"),
            "Income"
        );
    }
    let [view, subclass] = interleave(300, |index| seconds_each(20, || drop(make(classes[index]))));
    let work = "Make and drop a `class` view with a property";
    report::row(
        work,
        view,
        ("gtk4-rs subclass", subclass),
        Unit::Seconds,
        Target::AtMost(1.0),
    );
}
