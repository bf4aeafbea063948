//! Makes one small change to a layout, of the kinds that people make.

use crate::generate;
use bind_layout::catalogue::{self, ValueType};
use bind_layout::markup::{Attribute, Element};
use bind_tests::elements::{descendants, nth, text, write};
use fastrand::Rng;

/// Texts at the edges of what the parsers take.
const EDGES: [&str; 36] = [
    "",
    " ",
    "0",
    "1",
    "-1",
    "-2",
    "7",
    "99",
    "0x10",
    "010",
    "1.5",
    "1,5",
    "1e3",
    "6px",
    " 4 ",
    "70000",
    "4294967296",
    "99999999999999999999",
    "yes",
    "N",
    " true",
    "maybe",
    "none",
    "red",
    "#12345",
    "rgb(1,2)",
    "hsl(10,50%,50%)",
    "'a'",
    "(1, 2)",
    "[]",
    "<b>",
    "a & b",
    "<i>é</i>",
    "a|b",
    "F5",
    "<Alt>",
];

/// Attributes that name functions, which are the code's to get right.
const CODE: [&str; 2] = ["handler", "function"];

pub struct Mutator {
    /// Every element of the seeds, to be moved into others.
    elements: Vec<Element>,
    classes: Vec<&'static str>,
}

impl Mutator {
    pub fn new(seeds: &[Element]) -> Self {
        let elements = seeds
            .iter()
            .flat_map(descendants)
            .filter(|it| it.name != "interface")
            .cloned()
            .collect();
        Self {
            elements,
            classes: generate::classes().map(|class| class.name()).collect(),
        }
    }

    pub fn mutate(&self, seed: &Element, rng: &mut Rng) -> String {
        let original = write(seed);
        loop {
            let mut root = seed.clone();
            let mut index = rng.usize(..descendants(seed).len());
            self.change(nth(&mut root, &mut index).unwrap(), seed, rng);
            let xml = if rng.u8(..25) == 0 {
                garble(&original, rng)
            } else {
                write(&root)
            };
            if xml != original {
                return xml;
            }
        }
    }

    fn change(&self, element: &mut Element, seed: &Element, rng: &mut Rng) -> Option<()> {
        let donor = rng.choice(&self.elements)?;
        let is_closure = element.name == "closure";
        let is_free = |it: &&mut Attribute| {
            !(CODE.contains(&it.name.as_str()) || (is_closure && it.name == "type"))
        };
        let attribute = rng.choice(
            element
                .attributes
                .iter_mut()
                .filter(is_free)
                .collect::<Vec<_>>(),
        );
        let position = rng.usize(..=element.children.len());
        let child = (position < element.children.len()).then_some(position);
        let is_leaf = element.children.is_empty();
        match rng.u8(..15) {
            0 if is_leaf => element.text.value = misspell(&element.text, rng),
            1 if is_leaf => element.text.value = rng.choice(EDGES)?.to_owned(),
            2 if is_leaf => element.text.value = some_word(seed, rng),
            3 => attribute.map(|it| it.value.value = misspell(&it.value, rng))?,
            4 => attribute?.value.value = some_word(seed, rng),
            5 => attribute.map(|it| it.name.value = misspell(&it.name, rng))?,
            6 => drop(element.attributes.pop()),
            7 => element.attributes.push(
                rng.choice(&donor.attributes)
                    .filter(|it| it.name != "class")?
                    .clone(),
            ),
            8 => element.name.value = misspell(&element.name, rng),
            9 => drop(element.children.remove(child?)),
            10 => element
                .children
                .insert(position, element.children[child?].clone()),
            11 => element.children.insert(position, donor.clone()),
            12 => element.children.swap(child?, 0),
            13 => {
                attribute.filter(|it| it.name == "class")?.value.value =
                    (*rng.choice(&self.classes)?).to_owned()
            }
            _ => element.children.insert(
                position,
                some_property(element.attribute("class")?, seed, rng)?,
            ),
        }
        Some(())
    }
}

/// Any property of a class, with a value that may or may not suit it.
fn some_property(class: &str, seed: &Element, rng: &mut Rng) -> Option<Element> {
    let class = catalogue::class(class)?;
    let owner = rng.choice(class.supertypes())?;
    let spec = rng.choice(
        class
            .properties()
            .filter(|it| it.owner == *owner)
            .collect::<Vec<_>>(),
    )?;
    let value = match spec.value_type() {
        _ if rng.u8(..4) == 0 => rng.choice(EDGES)?.to_owned(),
        ValueType::Bool => rng.bool().to_string(),
        ValueType::Enum(it) | ValueType::Flags(it) => rng.choice(it.values())?.nick.to_owned(),
        _ if spec.range().is_some() => rng.i8(-2..12).to_string(),
        _ => some_word(seed, rng),
    };
    let attributes = vec![Attribute {
        name: text("name"),
        value: text(spec.name),
    }];
    Some(Element {
        name: text("property"),
        attributes,
        text: text(&value),
        ..Element::default()
    })
}

/// An id, name or value from the same layout.
fn some_word(seed: &Element, rng: &mut Rng) -> String {
    let elements = descendants(seed);
    let ids = elements
        .iter()
        .filter_map(|element| element.attribute("id"));
    let values = elements
        .iter()
        .flat_map(|it| it.attributes.iter().map(|it| &it.value).chain([&it.text]));
    let words: Vec<_> = if rng.bool() {
        ids.collect()
    } else {
        values.filter(|it| !it.trim().is_empty()).collect()
    };
    rng.choice(words)
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn misspell(word: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<_> = word.chars().collect();
    let at = rng.usize(..=letters.len());
    match rng.u8(..4) {
        0 if at + 1 < letters.len() => letters.swap(at, at + 1),
        1 if at < letters.len() => drop(letters.remove(at)),
        2 if at < letters.len() => letters[at] = letters[at].to_ascii_uppercase(),
        _ => letters.insert(at, rng.choice(['a', 'e', 's', '_', '-', ' ', '1']).unwrap()),
    }
    letters.into_iter().collect()
}

/// Damages the XML itself.
fn garble(xml: &str, rng: &mut Rng) -> String {
    let marks: Vec<_> = xml
        .match_indices(['<', '>', '"', '=', '/', '&', ';'])
        .skip(1)
        .collect();
    let (at, _) = rng.choice(marks).unwrap();
    let inserted = [
        "",
        "<",
        ">",
        "&",
        "'",
        " ",
        "\r\n",
        "<!-- -- -->",
        "<![CDATA[]]>",
        "&#10;",
        "<?a?>",
    ];
    format!(
        "{}{}{}",
        &xml[..at],
        rng.choice(inserted).unwrap(),
        &xml[at + rng.usize(..2)..]
    )
}
