//! Which object is the root, and of what class.

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*, subclass::prelude::*};

use super::id_of;
use crate::journal::Journal;

#[derive(BindView)]
#[layout("tests/behaviour/data/editor.ui", root = about, allow(unreachable_action))]
struct About {
    #[bind_view]
    window: gtk::Window,
}

#[bind_core::test]
fn root_picks_one_of_several_widgets() {
    let about = About::inflate();
    assert_eq!(id_of(about.root()), "about");
    assert_eq!(about.root().transient_for().unwrap(), about.window);
}

#[bind_all(
    inline = r#"<interface><template class="ExampleBanner" parent="GtkBox">
  <property name="spacing">7</property>
  <child><object class="GtkButton" id="dismiss">
    <property name="label" bind-source="ExampleBanner" bind-property="spacing" bind-flags="sync-create"/>
    <signal name="clicked" handler="dismiss" swapped="yes"/>
  </object></child>
</template></interface>"#
)]
struct Banner {
    journal: Journal,
}

#[handlers]
impl Banner {
    #[handler]
    fn dismiss(&self) {
        self.journal.add("dismissed");
    }
}

#[bind_core::test]
fn a_template_is_built_as_its_parent_class() {
    let banner = Banner::inflate();
    assert_eq!(banner.root().type_(), gtk::Box::static_type());
    assert_eq!(banner.root().spacing(), 7);
    assert_eq!(banner.dismiss.label().unwrap(), "7");
    show(banner.root());
    click(&banner.dismiss);
    assert_eq!(banner.journal.take(), ["dismissed"]);
}

#[bind_all(
    inline = r#"<interface><template class="ExampleBare" parent="GtkWidget">
  <property name="layout-manager"><object class="GtkBoxLayout"/></property>
  <child><object class="GtkCheckButton" id="agree"/></child>
</template></interface>"#
)]
struct OfWidget;

#[bind_all(inline = r#"<interface><template class="ExampleOrphan">
  <child><object class="GtkCheckButton" id="agree"/></child>
</template></interface>"#)]
struct WithoutParent;

#[bind_core::test]
fn a_template_of_a_bare_widget_shows_and_frees_its_children() {
    let (first, second) = (OfWidget::inflate(), WithoutParent::inflate());
    let mut leaks = Leaks::default();
    for (root, agree) in [(first.root(), &first.agree), (second.root(), &second.agree)] {
        let window = show(root);
        leaks.watch_tree(&window);
        click(agree);
        assert!(agree.is_active());
        window.close();
    }
    drop((first, second));
    leaks.assert_finalized();
    assert_eq!(take_logs(), []);
}

macro_rules! class {
    ($wrapper:ident, $private:ident, $name:literal) => {
        #[derive(Default)]
        pub struct $private;

        #[glib::object_subclass]
        impl ObjectSubclass for $private {
            const NAME: &str = $name;
            type Type = $wrapper;
        }

        impl ObjectImpl for $private {}

        glib::wrapper! {
            pub struct $wrapper(ObjectSubclass<$private>);
        }
    };
}

class!(Chart, ChartPrivate, "BehaviourChart");
class!(Plot, PlotPrivate, "BehaviourGraph");
class!(Legend, LegendPrivate, "BehaviourLegend");

#[derive(BindView)]
#[layout(
    inline = r#"<interface>
      <object class="BehaviourChart" id="chart"/>
      <object class="BehaviourGraph" id="graph"/>
      <object class="BehaviourLegend" id="legend"/>
      <object class="GtkBox"/>
    </interface>"#,
    types(Chart, BehaviourGraph = Plot)
)]
struct Report {
    #[bind_views(chart, graph)]
    untyped: [glib::Object; 2],
    #[bind_view]
    legend: Legend,
}

#[bind_core::test]
fn the_applications_classes_are_registered_by_types_and_by_fields() {
    assert_eq!(glib::Type::from_name("BehaviourChart"), None);
    let report = Report::inflate();
    assert!(report.untyped[0].is::<Chart>() && report.untyped[1].is::<Plot>());
    assert_eq!(report.legend.type_().name(), "BehaviourLegend");
}

/// As the bindings of another library have it: not defined in Rust, and named like GTK's `Grid`.
#[allow(unsafe_code)]
mod library {
    use gtk::glib::{self, gobject_ffi::GObject, translate::IntoGlib};

    glib::wrapper! {
        pub struct Grid(Object<GObject>);

        match fn {
            type_ => || super::LibraryGrid::static_type().into_glib(),
        }
    }
}

class!(LibraryGrid, LibraryGridPrivate, "LibraryGrid");

#[derive(BindView)]
#[layout(
    inline = r#"<interface><object class="LibraryGrid" id="grid"/><object class="GtkBox"/></interface>"#
)]
struct Docked {
    #[bind_view]
    grid: library::Grid,
}

#[bind_core::test]
fn a_type_of_another_library_may_have_the_name_of_one_of_gtk() {
    assert_eq!(Docked::inflate().grid.type_().name(), "LibraryGrid");
}

#[derive(Clone, Copy, glib::Enum)]
#[enum_type(name = "BehaviourUnit")]
enum Unit {
    Metres,
    Feet,
}

#[bind_all(
    inline = r#"<interface><object class="GtkDropDown"><property name="model">
      <object class="AdwEnumListModel" id="units"><property name="enum-type">BehaviourUnit</property></object>
    </property></object></interface>"#,
    types(Unit)
)]
struct Units;

#[bind_core::test]
fn an_enumeration_is_registered_as_a_class_is() {
    assert_eq!(Units::inflate().units.n_items(), 2);
}
