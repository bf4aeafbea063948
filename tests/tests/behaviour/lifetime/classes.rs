//! A `class` view goes with its widget, whoever has made that.

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*};

use crate::components::Tile;

#[bind_all(
    class,
    inline = r#"<interface><template class="BehaviourSheet" parent="GtkWindow">
  <child><object class="BehaviourTile" id="tile"/></child>
</template></interface>"#
)]
struct Sheet {
    #[bind_view]
    tile: View<Tile>,
}

#[handlers]
impl Sheet {
    #[on_bind]
    fn start(view: &View<Self>) {
        assert!(view.clone().tile.root().is_ancestor(view.root()));
    }
}

#[bind_all(
    class,
    inline = r#"<interface><template class="BehaviourBare" parent="GtkWidget">
  <child><object class="GtkSwitch" id="switch"/></child>
</template></interface>"#
)]
struct Bare;

#[bind_all(
    class,
    inline = r#"<interface>
  <template class="BehaviourPages" parent="GtkStack"><child><object class="GtkLabel"/></child></template>
  <object class="GtkStackSwitcher"><property name="stack">BehaviourPages</property></object>
</interface>"#
)]
struct Pages;

fn lives_and_goes<T: bind_core::ClassView + bind_core::Inflate + StaticType>() {
    let by_code = || T::inflate_with(()).root().as_ref().clone();
    let by_type = || {
        glib::Object::with_type(T::static_type())
            .downcast()
            .unwrap()
    };
    let by_builder = || {
        let builder = crate::builder(&format!(
            r#"<object class="{}" id="it"/>"#,
            T::static_type()
        ));
        builder.object("it").unwrap()
    };
    let makers: [&dyn Fn() -> gtk::Widget; 3] = [&by_code, &by_type, &by_builder];
    for make in makers {
        let root = make();
        let (window, leaks) = (show(&root), Leaks::of_tree(&root));
        assert!(root.first_child().unwrap().width() > 0);
        let view = View::<T>::of(&root).unwrap().downgrade();
        drop(root);
        settle();
        assert!(view.upgrade().is_some());
        { window }.destroy();
        leaks.assert_finalized();
        assert!(view.upgrade().is_none());
    }
    let leaks = Leaks::of_tree(T::inflate_with(()).root());
    leaks.assert_finalized();
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn a_class_view_leaves_nothing() {
    lives_and_goes::<Tile>();
    lives_and_goes::<Sheet>();
    lives_and_goes::<Bare>();
    lives_and_goes::<Pages>();
}
