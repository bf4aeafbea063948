//! A layout that is a resource finds its images beside it.

use std::process::Command;

use bind_layout::plan;
use gtk::{gdk, gio, glib, prelude::*};

use crate::support::{Find, NEEDS_BUILDER, compile, inflate, parse, run};

#[test]
fn a_relative_image_is_a_resource_in_the_layouts_folder() {
    run(|| {
        let folder = tempfile::tempdir().unwrap();
        let pixels = glib::Bytes::from_static(&[0; 21]);
        let image = gdk::MemoryTexture::new(7, 1, gdk::MemoryFormat::R8g8b8, &pixels, 21);
        image
            .save_to_png(folder.path().join("100% line.png"))
            .unwrap();
        let list = r#"<gresources><gresource prefix="/inflation/ui"><file>100% line.png</file></gresource></gresources>"#;
        std::fs::write(folder.path().join("images.xml"), list).unwrap();
        let compiled = Command::new("glib-compile-resources")
            .arg("images.xml")
            .current_dir(&folder)
            .status();
        assert!(compiled.unwrap().success());
        gio::resources_register(
            &gio::Resource::load(folder.path().join("images.gresource")).unwrap(),
        );

        for rest in ["", NEEDS_BUILDER] {
            let layout = parse(&format!(
                r#"<interface><object class="GtkPicture" id="picture">
                     <property name="paintable">100% line.png</property>
                   </object>{rest}</interface>"#
            ));
            let options = plan::Options {
                resource_prefix: Some("/inflation/ui/".to_owned()),
                ..plan::Options::default()
            };
            let picture: gtk::Picture = inflate(compile(&layout, &options)).find("picture");
            assert_eq!(picture.paintable().unwrap().intrinsic_width(), 7);
        }
    });
}
