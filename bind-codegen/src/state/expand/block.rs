//! The code for `#[bind_to]`, `#[on_change]` and `busy`.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::{entry, guards};
use crate::{
    expand::{arguments, assertion, at, call, local, local_at, optional, respan},
    model::{Block, FieldPath, Owner, OwnerKind},
    state::{
        check::block::{Binding, Followed},
        target::Target,
    },
};

/// The entries of the table, and the checks as items.
pub fn bindings(
    owner: &Owner,
    block: &Block,
    bindings: &[Binding<'_>],
    has_layout: bool,
) -> (TokenStream, TokenStream) {
    let (mut entries, mut items) = (TokenStream::new(), TokenStream::new());
    for binding in bindings {
        let condition = &binding.method.condition;
        let targets = binding.targets.iter();
        let mut checks = Vec::from_iter(targets.flat_map(|it| {
            guards(
                &binding.name,
                binding.returns,
                it,
                !block.generics.params.is_empty(),
            )
        }));
        // A subclass has actions that the build cannot see, and a flattened struct has its host's.
        if has_layout && owner.kind != OwnerKind::Subclass {
            checks.extend(action_guards(block, binding));
        }
        // An item cannot name the parameters of a generic view.
        let mut statements = TokenStream::new();
        for (span, check) in checks {
            match block.generics.params.is_empty() {
                true => items.extend(quote_spanned!(span=> #condition const _: () = #check;)),
                false => statements.extend(quote_spanned!(span=> const { #check };)),
            }
        }
        let entry = self::binding(owner.kind, binding, &statements);
        entries.extend(quote!(#condition #entry,));
    }
    (entries, items)
}

fn action_guards(block: &Block, binding: &Binding<'_>) -> Vec<(Span, TokenStream)> {
    let view = &block.self_type;
    let guard = |target: &Target| {
        let Target::Action(name, _) = target else {
            return None;
        };
        let holds = quote!(<#view as __bind::Wired>::WIRING.has_action(#name));
        let message = format!("no `#[on_action]` of this view is named `{name}`");
        Some(assertion(name.span, &holds, &message))
    };
    binding
        .targets
        .iter()
        .filter_map(|it| guard(&it.target))
        .collect()
}

fn binding(owner: OwnerKind, binding: &Binding<'_>, checks: &TokenStream) -> TokenStream {
    let (name, method, call) = (&binding.name, &binding.method.name, local("call"));
    let (receiver, item) = (
        call::receiver(binding.method, owner),
        binding.item.as_ref().map(arguments::argument),
    );
    let returned = quote_spanned!(at(method)=> Self::#method(#receiver, #item));
    let datum = quote_spanned!(at(binding.returns)=> __data::Returned(#returned).into_datum());
    let (follow, takes_item) = (follow(&binding.followed, owner), item.is_some());
    let targets = binding
        .targets
        .iter()
        .map(|it| entry(name, binding.returns, it));
    quote! {
        __data::Binding {
            name: #name,
            value: |#call| { #checks __Option::Some(#datum) },
            takes_item: #takes_item,
            follow: #follow,
            targets: &[#(#targets),*],
        }
    }
}

/// The function that names those objects to a `Follower`, if there are any.
pub fn follow(followed: &Followed<'_>, owner: OwnerKind) -> TokenStream {
    let (call, follower) = (local("call"), local("follower"));
    let fields = followed.fields.iter().map(|path| {
        let field = field(path, owner);
        quote!((&__data::FieldProbe(#field)).follow(#follower);)
    });
    let root = followed.root.then(|| quote!(#follower.follow_root();));
    let follows = TokenStream::from_iter(fields.chain(root));
    optional((!follows.is_empty()).then(|| quote!(|#call, #follower| { _ = #call; #follows })))
}

/// A reference to a field, from `call`.
fn field(path: &FieldPath, owner: OwnerKind) -> TokenStream {
    let (call, this) = (local_at("call", path.field.span()), call::this(owner));
    respan(quote!(&#call.#this.#path), path)
}

/// The listener of an `#[on_change]`.
pub fn listener(fields: &[FieldPath], owner: OwnerKind, takes_value: bool) -> TokenStream {
    let (link, call) = (local("link"), local("call"));
    let fields = fields.iter().map(|path| {
        let field = field(path, owner);
        quote_spanned!(at(path)=> __bind::listeners::watched(#field))
    });
    quote!(|#link, _| __bind::listeners::on_change(#link, #takes_value, |#call| ::std::vec![#(#fields),*]))
}

/// The new value of a field, for the parameter of an `#[on_change]` method.
pub fn changed_value(path: &FieldPath, owner: OwnerKind, span: Span) -> TokenStream {
    let (field, call) = (field(path, owner), local_at("call", span));
    quote_spanned!(span=> __bind::listeners::changed_value(#field, #call))
}

/// The function that gives the state of `busy = field`.
pub fn busy(path: &FieldPath, owner: OwnerKind) -> TokenStream {
    let (call, field) = (local("call"), field(path, owner));
    let state = quote_spanned!(at(path)=> __data::BusyFlag::state(#field));
    quote!(__Option::Some(|#call| #state))
}
