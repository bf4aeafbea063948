//! What the macros ask of a layout.

use crate::layout;
use bind_layout::model::{Access, Content};

const CARD: &str = "<template class='Card' parent='AdwBin'>
  <property name='suit'>hearts</property>
  <child><object class='Pip' id='pip'>
    <binding name='size'><closure type='gint' function='scale'>
      <lookup name='width-request'>Card</lookup><lookup name='rank'>Card</lookup><constant>pip</constant>
    </closure></binding>
  </object></child>
  <style/>
  <signal name='map' handler='shown' object='pip'/>
</template>
<menu id='menu'><section id='part'/></menu>";

#[test]
fn objects_and_their_contents_keep_their_order() {
    let layout = layout(CARD);
    assert_eq!(
        Vec::from_iter(layout.ids().map(|(id, _)| id)),
        ["Card", "pip", "menu", "part"]
    );
    let contents = &layout.template().unwrap().contents[..];
    assert!(matches!(
        contents,
        [
            Content::Property(_),
            Content::Child(_),
            Content::Custom(_),
            Content::Signal(_)
        ]
    ));
    assert_eq!(layout.line(layout.object("pip").unwrap().location), 3);
}

#[test]
fn callbacks_come_with_what_they_are_given() {
    let layout = layout(CARD);
    assert_eq!(
        layout.closure_uses()[0].argument_types,
        [Some("gint"), None, Some("Pip")]
    );
    assert!(layout.signal_uses()[0].signal.swapped);
}

#[test]
fn what_the_catalogue_cannot_vouch_for_is_listed() {
    let layout = layout(CARD);
    assert_eq!(
        Vec::from_iter(layout.foreign_classes().iter().map(|it| it.name.as_str())),
        ["Pip"]
    );
    let properties = layout.foreign_properties();
    let listed = properties.iter().map(|it| {
        (
            it.class_name,
            it.name.as_str(),
            matches!(it.access, Access::Read),
        )
    });
    assert_eq!(
        Vec::from_iter(listed),
        [
            ("Card", "suit", false),
            ("Pip", "size", false),
            ("Card", "rank", true)
        ]
    );
}

#[test]
fn a_container_knows_whether_it_has_room() {
    for (class, children, has_room) in [
        ("GtkBox", 3, true),
        ("AdwBin", 0, true),
        ("AdwBin", 1, false),
        ("GtkPaned", 1, true),
        ("GtkLabel", 0, false),
    ] {
        let layout = layout(&crate::object(
            class,
            &"<child><object class='GtkBox'/></child>".repeat(children),
        ));
        let object = &layout.objects()[0];
        let slot = bind_layout::buildable::slot(object.class.unwrap(), None, None);
        assert_eq!(
            slot.is_some_and(|it| layout.room_in(object, it) > 0),
            has_room,
            "{class}"
        );
    }
}
