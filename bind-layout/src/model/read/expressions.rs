//! Reads expressions.

use super::take;
use crate::model::{Closure, Constant, Expression, Layout, Lookup};
use crate::{Fault, Text, markup::Element};

impl Layout {
    /// Gives nothing for an expression that is malformed, or has a part that is.
    pub(super) fn read_expression(
        &mut self,
        mut element: Element,
        parent: &Text,
    ) -> Option<Expression> {
        match element.name.as_str() {
            "constant" => Some(Expression::Constant(self.read_constant(element))),
            "lookup" => self.read_lookup(element).map(Expression::Lookup),
            "closure" => self.read_closure(element).map(Expression::Closure),
            "try" => {
                self.problems.attributes(&element, &[]);
                self.note_syntax(element.location(), "`<try>`", 22);
                Some(Expression::Try(
                    self.read_operands(&mut element)?,
                    element.location(),
                ))
            }
            _ => {
                self.problems.misplaced(
                    &element,
                    parent,
                    &["lookup", "closure", "constant", "try"],
                );
                None
            }
        }
    }

    /// The one expression inside `element`.
    pub(super) fn read_operand(&mut self, element: &mut Element) -> Option<Expression> {
        if let Some(second) = element.children.get(1) {
            let message = format!(
                "a `<{}>` holds one expression, and this is its second",
                element.name
            );
            self.problems.add(
                second.location(),
                Fault::error("element", message).help("remove one"),
            );
            element.children.truncate(1);
        }
        self.read_operands(element)?.pop()
    }

    fn read_operands(&mut self, element: &mut Element) -> Option<Vec<Expression>> {
        let inner = self.own_children(element).into_iter();
        let read: Vec<_> = inner
            .map(|it| self.read_expression(it, &element.name))
            .collect();
        read.into_iter().collect()
    }

    fn read_constant(&mut self, mut element: Element) -> Constant {
        self.problems.attributes(
            &element,
            &["type", "initial", "translatable", "context", "comments"],
        );
        self.read_leaf(&mut element);
        for name in element.attributes.iter().map(|attribute| &attribute.name) {
            match name.as_str() {
                "initial" => self.note_syntax(name.location, "an `initial` constant", 20),
                "translatable" | "context" | "comments" => {
                    self.note_syntax(name.location, "a translated constant", 20)
                }
                _ => {}
            }
        }
        Constant {
            translation: self.read_translation(&element),
            initial: self.problems.flag(&element, "initial").unwrap_or(false),
            type_name: take(&mut element, "type"),
            text: element.text,
        }
    }

    fn read_lookup(&mut self, mut element: Element) -> Option<Lookup> {
        self.problems.attributes(&element, &["name!", "type"]);
        element.children = self.own_children(&mut element);
        let text = element.text.trimmed();
        let of = if element.children.is_empty() {
            let object = |text| Constant {
                type_name: None,
                text,
                translation: None,
                initial: false,
            };
            (!text.is_empty()).then(|| Expression::Constant(object(text)))
        } else {
            if !text.is_empty() && text.location < element.children[0].location() {
                let fault = Fault::error(
                    "element",
                    "a `<lookup>` holds an id or an expression, not both",
                );
                self.problems.add(text.location, fault.help("remove one"));
            }
            Some(self.read_operand(&mut element)?)
        };
        let (name, type_name) = (take(&mut element, "name")?, take(&mut element, "type"));
        Some(Lookup {
            name,
            type_name,
            of: of.map(Box::new),
        })
    }

    fn read_closure(&mut self, mut element: Element) -> Option<Closure> {
        self.problems
            .attributes(&element, &["function!", "type!", "object", "swapped"]);
        let object = take(&mut element, "object");
        Some(Closure {
            swapped: self
                .problems
                .flag(&element, "swapped")
                .unwrap_or(object.is_some()),
            arguments: self.read_operands(&mut element)?,
            function: take(&mut element, "function")?,
            type_name: take(&mut element, "type")?,
            object,
        })
    }
}
