//! The items of `impl BindView`: the root's type, and what the struct wants of a layout.

use bind_layout::model::ObjectKind;
use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};

use super::{at, class_type, context_menu::context_menus, local};
use crate::{
    check::{
        layout::{scope::Scope, subject::ClassType},
        view::{checked::Checked, elements::Form, fields::Filling},
    },
    model::FieldKind,
    rows,
    state::expand::fields as state,
};

pub fn items(
    checked: &Checked<'_>,
    failed_root: Option<TokenStream>,
) -> (TokenStream, TokenStream) {
    let (view, widget) = (checked.view, quote!(::bind_core::gtk::Widget));
    let root = match &checked.root {
        None | Some(ClassType::Unknown) => failed_root.unwrap_or(widget),
        Some(root) => class_type(root, &widget),
    };
    let context = checked.scope.context();
    let root_object = context.and_then(|it| it.root());
    let root_id = match context {
        Some(_) => root_object
            .filter(|it| it.kind != ObjectKind::Template)
            .and_then(|it| it.id.as_deref()),
        None => view.layout.root.as_ref().map(|id| id.text.as_str()),
    };
    let root_id = root_id.map(|id| quote!(const ROOT_ID: __Option<&str> = __Option::Some(#id);));
    let root_classes = context
        .zip(root_object)
        .into_iter()
        .flat_map(|(it, root)| it.subject(root).all_classes());
    let name = view.name.to_string();
    let has_layout = !matches!(checked.scope, Scope::NoLayout);
    let needs = (!has_layout).then(|| needs(checked));
    let clicks = checked
        .clicks
        .iter()
        .map(|(id, method)| click(&name, id, method));
    let fills = (checked.containers.iter()).flat_map(|it| rows::expand::entries(view, it));
    let handlers = clicks
        .chain(context_menus(&name, &checked.menus))
        .chain(state::actions(&checked.states))
        .chain(fills);
    let bound = state::entries(&name, &checked.states, checked.schema.as_ref());
    let flattened = view
        .fields
        .iter()
        .filter(|it| matches!(it.kind, FieldKind::Flatten(_)))
        .map(|it| &it.ty);
    let view = quote! {
        type Root = #root;
        const ITEM_FROM_OBJECT: __bind::ItemFromObject =
            __bind::RowProbe::<Self>::ITEM_FROM_OBJECT;
    };
    let wired = quote! {
        #root_id
        const ROOT_CLASSES: &[&str] = &[#(#root_classes),*];
        const WIRING: &__bind::Wiring = &__bind::Wiring {
            name: #name,
            has_layout: #has_layout,
            needs: &[#needs],
            block: __bind::BlockProbe::<Self>::BLOCK,
            struct_handlers: &[#(#handlers),*],
            bound: &[#bound],
            flattened: &[#(<#flattened as __bind::Wired>::WIRING),*],
        };
    };
    (view, wired)
}

fn needs(checked: &Checked<'_>) -> TokenStream {
    let need = |id: &str, optional: bool, lazy: bool, classes: Vec<&str>| quote!(__bind::Need { id: #id, optional: #optional, lazy: #lazy, classes: &[#(#classes),*] },);
    let mut needs = TokenStream::new();
    for filling in &checked.fillings {
        if let Filling::Child(child) = filling {
            needs.extend(need(&child.id, false, false, vec!["GtkWidget"]));
        }
        for element in filling.elements() {
            let classes = element.shape.likely_classes().into_iter();
            let (optional, lazy) = (element.form == Form::Optional, element.form == Form::Lazy);
            needs.extend(need(
                &element.id,
                optional,
                lazy,
                classes.map(|it| it.name()).collect(),
            ));
        }
    }
    let settings = checked.schema.iter().flat_map(|schema| &schema.bindings);
    needs.extend(settings.map(|it| need(&it.id, false, true, Vec::new())));
    needs
}

fn click(view: &str, id: &str, method: &Ident) -> TokenStream {
    let (name, call) = (format!("{view}::{method}"), local("call"));
    let outcome = quote_spanned!(at(method)=> __bind::ClickOutcome::settle(Self::#method(#call.this::<Self>()), #call));
    quote! {
        __bind::Handler {
            name: #name,
            on: __bind::On::Listener(__bind::listeners::on_click),
            id: #id,
            classes: &["GtkWidget"],
            run: __bind::Run::Now(|#call| { #outcome; __Option::None }),
            ..__bind::Handler::PLAIN
        }
    }
}
