//! A view is bound before any callback of its layout runs, on both paths.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use bind_core::__private::Inflation;
use bind_core::testing::show;
use bind_layout::plan;
use gtk::prelude::*;

use crate::support::{Find, NEEDS_BUILDER, compile, inflate, layout, options, parse, run};

const WORDS: &str = r#"<property name="model"><object class="GtkStringList"><items><item>a</item></items></object></property>"#;
const CLOSURE: &str = r#"<closure type="gchararray" function="title"/>"#;

/// Objects that each call `title`, most of them while GtkBuilder is still at work.
fn eager_callers() -> [String; 4] {
    let item = format!(
        r#"<interface><template class="GtkListItem"><property name="child"><object class="GtkLabel">
             <binding name="label">{CLOSURE}</binding>
           </object></property></template></interface>"#
    );
    [
        format!(r#"<object class="GtkLabel"><binding name="label">{CLOSURE}</binding></object>"#),
        format!(
            r#"<object class="GtkDropDown"><property name="expression">{CLOSURE}</property>{WORDS}</object>"#
        ),
        format!(
            r#"<object class="GtkDropDown">{WORDS}<property name="factory"><object class="GtkBuilderListItemFactory">
                 <property name="bytes"><![CDATA[{item}]]></property>
               </object></property></object>"#
        ),
        format!(
            r#"<object class="GtkFilterListModel">{WORDS}<property name="filter"><object class="GtkStringFilter">
                 <property name="search">t</property><property name="expression">{CLOSURE}</property>
               </object></property></object>"#
        ),
    ]
}

#[test]
fn ready_comes_once_and_before_every_closure() {
    run(|| {
        for caller in eager_callers() {
            for rest in ["", NEEDS_BUILDER] {
                let events = Rc::new(RefCell::new(Vec::new()));
                let scope = gtk::BuilderRustScope::new();
                let log = events.clone();
                scope.add_callback("title", move |_| {
                    log.borrow_mut().push("title");
                    Some("title".to_value())
                });
                let layout = layout(&format!("{caller}{rest}"), &[]);
                let ready = || events.borrow_mut().push("ready");
                let inflation = Inflation::new(layout, None, Some(scope.upcast_ref()), ready);
                inflation.root().inspect(|root| show(root).destroy());
                let events = events.take();
                assert_eq!(events[..2], ["ready", "title"], "{caller}{rest}");
                assert!(!events[1..].contains(&"ready"));
            }
        }
    });
}

#[test]
fn a_panic_in_ready_reaches_the_caller() {
    run(|| {
        for rest in ["", NEEDS_BUILDER] {
            let layout = layout(&format!(r#"<object class="GtkLabel"/>{rest}"#), &[]);
            let inflate = || Inflation::new(layout, None, None, || panic!("in a constructor"));
            assert!(catch_unwind(AssertUnwindSafe(inflate)).is_err());
        }
    });
}

#[test]
fn a_callback_is_freed_with_its_objects() {
    run(|| {
        let captured = Rc::new(());
        let scope = gtk::BuilderRustScope::new();
        let held = captured.clone();
        scope.add_callback("title", move |_| {
            Some(Rc::strong_count(&held).to_string().to_value())
        });
        let xml = format!(
            r#"<object class="GtkButton"><signal name="clicked" handler="title"/><binding name="label">{CLOSURE}</binding></object>"#
        );
        let inflation = Inflation::new(layout(&xml, &[]), None, Some(scope.upcast_ref()), || ());
        drop(scope);
        assert_eq!(Rc::strong_count(&captured), 2);
        drop(inflation);
        assert_eq!(Rc::strong_count(&captured), 1);
    });
}

#[test]
fn a_view_can_connect_the_signals_itself_even_of_objects_with_no_id() {
    run(|| {
        for rest in ["", NEEDS_BUILDER] {
            let layout = parse(&format!(
                r#"<interface><object class="GtkBox">
  <child><object class="GtkButton"><signal name="clicked" handler="in_no_scope"/></object></child>
</object>{rest}</interface>"#
            ));
            let options = plan::Options {
                own_signals: true,
                ..options(&layout, &[])
            };
            let inflation = inflate(compile(&layout, &options));
            assert_eq!(
                inflation.root().unwrap().first_child(),
                Some(inflation.find("\u{0}1"))
            );
        }
    });
}

#[test]
fn a_handler_can_be_a_function_of_gtk() {
    run(|| {
        let xml = r#"<object class="GtkButton" id="button"><signal name="clicked" handler="gtk_widget_hide" object="note"/></object>
                     <object class="GtkLabel" id="note"/>"#;
        let scope = gtk::Builder::new().scope();
        let inflation = Inflation::new(layout(xml, &[]), None, Some(&scope), || ());
        inflation.find::<gtk::Button>("button").emit_clicked();
        assert!(!inflation.find::<gtk::Label>("note").get_visible());
    });
}
