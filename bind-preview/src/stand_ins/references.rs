//! Takes out what names an object, a property, a function or a file that is not there.

use super::xml::{get, set, text, unset};
use super::{Rewriter, placeholder};
use bind_layout::catalogue::{self, Class, Property, ValueType};
use bind_layout::markup::Element;

/// The classes whose values are written as the name of a file.
const FILES: [&str; 4] = ["GFile", "GdkPaintable", "GdkPixbuf", "GdkTexture"];

/// The other classes whose values are written as a text, and not as an id.
const PARSED: [&str; 2] = ["GtkShortcutAction", "GtkShortcutTrigger"];

impl Rewriter<'_> {
    pub(super) fn prune(&self, element: &mut Element) {
        if let Some(class) = catalogue::class(get(element, "class")) {
            let acts = element.children_named("property").any(|it| {
                class
                    .property(get(it, "name"))
                    .is_some_and(|it| it.name == "action-name")
                    && catalogue::action_names().any(|name| name == it.text.trim())
            });
            let was_bound = placeholder::has_text(element);
            (element.children).retain_mut(|it| self.keeps(it, class, acts));
            if class.is_a("GtkLabel") {
                placeholder::fill_label(element, was_bound);
            }
        }
        element.children.iter_mut().for_each(|it| self.prune(it));
    }

    /// `acts` says whether the owner has one of GTK's own actions.
    fn keeps(&self, content: &mut Element, owner: &'static Class, acts: bool) -> bool {
        let spec = self.property_of(owner, get(content, "name"));
        match (content.name.as_str(), spec) {
            // With an action that nothing defines, a control would look disabled.
            ("property" | "binding", Some(spec))
                if spec.owner.name() == "GtkActionable" && !acts =>
            {
                false
            }
            ("property", Some(spec)) => self.keeps_property(content, spec),
            ("binding", Some(spec)) => {
                let this = match content.attribute("object") {
                    Some(id) => self.classes.get(id.as_str()).copied(),
                    None => self.this().or(Some(owner)),
                };
                // The builder would take the bound object for `this`, as there is no template now.
                if let Some(template) = self
                    .template
                    .as_ref()
                    .filter(|_| !self.is_in_factory && content.attribute("object").is_none())
                {
                    set(content, "object", template);
                }
                let fits = |found: &str| {
                    !matches!(spec.value_type(), ValueType::Object(_))
                        || catalogue::class(found).is_some()
                };
                this.is_some()
                    && (content.children.iter_mut())
                        .all(|it| self.type_of(it, this).is_some_and(fits))
            }
            ("property" | "binding", None) => false,
            ("setter", _) => {
                let target = self.classes.get(get(content, "object"));
                let spec = target.and_then(|it| self.property_of(it, get(content, "property")));
                spec.is_some_and(|it| content.text.is_empty() || self.keeps_text(content, it))
            }
            ("widgets", _) => {
                (content.children).retain(|it| self.classes.contains_key(get(it, "name")));
                true
            }
            _ => true,
        }
    }

    fn this(&self) -> Option<&'static Class> {
        self.classes.get(self.template.as_ref()?).copied()
    }

    fn keeps_property(&self, property: &mut Element, spec: &Property) -> bool {
        if let Some(source) = property.attribute("bind-source") {
            let name = property
                .attribute("bind-property")
                .map_or(spec.name, |it| it);
            let from = self
                .classes
                .get(source.as_str())
                .and_then(|it| self.property_of(it, name));
            // A template that passes on its `child` has one of its own by that name.
            let is_passed_on =
                Some(&source.value) == self.template.as_ref() && spec.name == "child";
            if from.is_none() || is_passed_on {
                unset(property, &["bind-source", "bind-property", "bind-flags"]);
            }
            if property.children.is_empty() && property.text.trim().is_empty() {
                return property.attribute("bind-source").is_some();
            }
        }
        match spec.value_type() {
            ValueType::Expression => {
                (property.children.iter_mut()).all(|it| self.type_of(it, None).is_some())
            }
            _ if !property.children.is_empty() => true,
            _ if spec.owner.name() == "GtkBuilderListItemFactory" && spec.name == "bytes" => {
                property.text = text(&super::rewrite(&property.text, self.source, true).xml);
                true
            }
            _ if spec.owner.name() == "GtkImage" && spec.name == "resource" => {
                set(property, "name", "file");
                property.text = text(&format!("resource://{}", property.text));
                self.keeps_file(property)
            }
            _ if spec.owner.name() == "GtkImage" && spec.name == "file" => {
                self.keeps_file(property)
            }
            _ => self.keeps_text(property, spec),
        }
    }

    fn keeps_text(&self, element: &mut Element, spec: &Property) -> bool {
        let ValueType::Object(wanted) = spec.value_type() else {
            return true;
        };
        match self.classes.get(element.text.trim()) {
            Some(class) => class.is_a(wanted.name()),
            None if FILES.contains(&wanted.name()) => {
                let stays = self.keeps_file(element);
                if stays && wanted.name() == "GFile" {
                    let uri = gtk::glib::filename_to_uri(element.text.as_str(), None);
                    element.text = text(&uri.unwrap_or_default());
                }
                stays
            }
            None => PARSED.contains(&wanted.name()),
        }
    }

    fn keeps_file(&self, element: &mut Element) -> bool {
        let found = self.source.find(element.text.trim());
        found
            .map(|it| element.text = text(&it.to_string_lossy()))
            .is_some()
    }

    /// The type of an expression's value, if it can be worked out with no code.
    fn type_of(
        &self,
        expression: &mut Element,
        this: Option<&'static Class>,
    ) -> Option<&'static str> {
        if expression.attribute("type").map(|it| &it.value) == self.template.as_ref()
            && let Some(class) = self.this()
        {
            set(expression, "type", class.name());
        }
        let stated = match expression.attribute("type") {
            Some(name) => Some(ValueType::named(name)?),
            None => None,
        };
        let named = self.classes.get(expression.text.trim()).copied();
        let of_class = |class: &'static Class| match stated {
            Some(ValueType::Object(stated)) => class.is_a(stated.name()).then_some(class),
            _ => Some(class),
        };
        match (expression.name.as_str(), stated) {
            ("constant", None | Some(ValueType::Object(_))) => Some(of_class(named?)?.name()),
            ("constant", Some(stated)) => Some(stated.name()),
            ("lookup", _) => {
                let found = match expression.children.first_mut() {
                    Some(inner) => Some(catalogue::class(self.type_of(inner, this)?)?),
                    None if expression.text.trim().is_empty() => this,
                    None => Some(of_class(named?)?),
                };
                let owner = match stated {
                    Some(ValueType::Object(class)) => class,
                    _ => found?,
                };
                Some(self.property_of(owner, get(expression, "name"))?.type_name)
            }
            ("try", _) => {
                let mut found = None;
                expression
                    .children
                    .retain_mut(|it| self.type_of(it, this).map(|it| found = Some(it)).is_some());
                found
            }
            _ => None,
        }
    }
}
