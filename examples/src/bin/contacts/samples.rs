//! Generated contacts. Their addresses and numbers are reserved for examples.

use crate::contact::Details;

// The lengths have no common factor, so every pair comes up before any repeats.
const COLOURS: [&str; 23] = [
    "Amber", "Azure", "Beige", "Bronze", "Cobalt", "Coral", "Crimson", "Ebony", "Fuchsia", "Gold",
    "Indigo", "Ivory", "Khaki", "Lilac", "Magenta", "Maroon", "Ochre", "Purple", "Russet",
    "Silver", "Teal", "Umber", "Yellow",
];
const ANIMALS: [&str; 25] = [
    "Alpaca", "Badger", "Capybara", "Dolphin", "Emu", "Ferret", "Gecko", "Heron", "Ibex", "Jackal",
    "Koala", "Lemur", "Marmot", "Narwhal", "Otter", "Puffin", "Quokka", "Raccoon", "Seal", "Tapir",
    "Urchin", "Vole", "Walrus", "Yak", "Zebra",
];

pub fn nth(number: usize) -> Details {
    let colour = COLOURS[number % COLOURS.len()];
    let animal = ANIMALS[number * 7 % ANIMALS.len()];
    // Once the pairs are used up, double names keep the contacts apart.
    let round = number / (COLOURS.len() * ANIMALS.len());
    let doubled = |name: &str, second: &[&str], round: usize| match round {
        0 => name.to_owned(),
        _ => format!("{name}-{}", second[round % second.len()]),
    };
    Details {
        first_name: doubled(colour, &COLOURS, round),
        last_name: doubled(animal, &ANIMALS, round),
        email: format!("{animal}{number}@example.org").to_lowercase(),
        phone: format!("+1 202 555 01{:02}", number % 100),
    }
}
