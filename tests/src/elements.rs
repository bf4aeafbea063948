//! A layout as a tree of elements that a test can change.

use bind_layout::markup::{Element, Text};

pub fn text(value: &str) -> Text {
    Text {
        value: value.to_owned(),
        ..Text::default()
    }
}

pub fn descendants(element: &Element) -> Vec<&Element> {
    std::iter::once(element)
        .chain(element.children.iter().flat_map(descendants))
        .collect()
}

pub fn nth<'a>(element: &'a mut Element, index: &mut usize) -> Option<&'a mut Element> {
    if *index == 0 {
        return Some(element);
    }
    *index -= 1;
    element
        .children
        .iter_mut()
        .find_map(|child| nth(child, index))
}

pub fn write(element: &Element) -> String {
    let escape = |text: &str| {
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('"', "&quot;")
    };
    let attributes: String = element
        .attributes
        .iter()
        .map(|it| format!(" {}=\"{}\"", it.name, escape(&it.value)))
        .collect();
    let text = if element.children.is_empty() {
        &element.text
    } else {
        element.text.trim()
    };
    let children: String = element.children.iter().map(write).collect();
    format!(
        "<{0}{attributes}>{1}{children}</{0}>",
        element.name,
        escape(text)
    )
}
