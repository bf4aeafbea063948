//! What can be told of a style sheet without GTK: its form, its properties and its classes.

use crate::source::Source;
use crate::{Diagnostic, Fault, Location, Options, Version, Warning, catalogue, suggest};
use cssparser::{ParseError, Parser, Token};

/// The properties that GTK 4.8 lacks, by how their names begin, and the version that added them.
const RECENT: [(&str, u32); 3] = [
    ("--", 16),
    ("-gtk-icon-weight", 22),
    ("backdrop-filter", 22),
];

/// Elements of HTML that no widget is named after.
const OF_THE_WEB: [&str; 10] = [
    "html", "body", "div", "span", "p", "a", "h1", "img", "pre", "table",
];

/// A token other than white space or a comment. A bracket has all that is inside it.
struct Node<'a> {
    token: Token<'a>,
    location: Location,
    inside: Vec<Node<'a>>,
}

type Problem = (Location, Fault);

/// The mistakes in a style sheet for GTK. Messages call it `name`.
pub fn check(text: &str, name: &str, options: &Options) -> Vec<Diagnostic> {
    let text = text.trim_start_matches('\u{feff}');
    let mut problems = Vec::new();
    let nodes = read(&mut Parser::new(text), &mut problems);
    // After one mistake of form, GTK drops good rules, and what follows means little.
    problems.sort_by_key(|(location, _)| location.start);
    problems.truncate(1);
    if problems.is_empty() {
        check_rules(&nodes, options, &mut problems);
    }
    problems.retain(|(_, fault)| !options.silences(fault.severity, fault.name));
    let source = Source::new(name, text);
    let placed = |(location, fault): Problem| fault.at(source.place(location));
    problems.into_iter().map(placed).collect()
}

/// The style classes that a style sheet selects. It may be SCSS too.
pub fn classes(text: &str) -> Vec<String> {
    fn collect(nodes: &[Node], found: &mut Vec<String>) {
        for pair in nodes.windows(2) {
            if let (Token::Delim('.'), Token::Ident(name)) = (&pair[0].token, &pair[1].token) {
                found.push(name.to_string());
            }
        }
        nodes.iter().for_each(|node| collect(&node.inside, found));
    }
    let mut found = Vec::new();
    collect(&read(&mut Parser::new(text), &mut Vec::new()), &mut found);
    found
}

/// Whether it styles HTML, as for a web view.
pub fn is_for_the_web(text: &str) -> bool {
    let nodes = read(&mut Parser::new(text), &mut Vec::new());
    let mut after_dot = false;
    nodes.iter().any(|node| {
        let is_class = std::mem::replace(&mut after_dot, node.token == Token::Delim('.'));
        matches!(&node.token, Token::Ident(name) if !is_class && OF_THE_WEB.contains(&&**name))
    })
}

fn read<'a>(parser: &mut Parser<'a>, problems: &mut Vec<Problem>) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    loop {
        let start = parser.position();
        let Ok(token) = parser.next_including_whitespace_and_comments().cloned() else {
            return nodes;
        };
        let written = parser.slice_from(start);
        let location = Location::at(start.byte_index(), written.len());
        let unclosed = |what: &str| Some(format!("this {what} is never closed"));
        let mut inside = Vec::new();
        let mistake = match token {
            Token::Function(_)
            | Token::ParenthesisBlock
            | Token::SquareBracketBlock
            | Token::CurlyBracketBlock => {
                let end = parser.parse_nested_block(|block| {
                    inside = read(block, problems);
                    Ok::<_, ParseError<()>>(block.position())
                });
                match end {
                    Ok(end) if end < parser.position() => None,
                    Ok(_) => unclosed(&format!("`{written}`")),
                    Err(_) => Some("this is nested too deeply".to_owned()),
                }
            }
            Token::CloseParenthesis | Token::CloseSquareBracket | Token::CloseCurlyBracket => {
                Some(format!("this `{written}` closes nothing"))
            }
            Token::Comment(body) if body.len() + "/**/".len() > written.len() => {
                unclosed("comment")
            }
            Token::BadString(_) => unclosed("string"),
            Token::BadUrl(_) => Some("this address needs quotes".to_owned()),
            _ => None,
        };
        problems.extend(mistake.map(|it| (location, Fault::error("css", it))));
        if !matches!(token, Token::WhiteSpace(_) | Token::Comment(_)) {
            nodes.push(Node {
                token,
                location,
                inside,
            });
        }
    }
}

fn check_rules(nodes: &[Node], options: &Options, problems: &mut Vec<Problem>) {
    let is_end = |it: &Node| matches!(it.token, Token::CurlyBracketBlock | Token::Semicolon);
    for rule in nodes.split_inclusive(is_end) {
        let block = &rule[rule.len() - 1].inside;
        match (&rule[0].token, &rule[rule.len() - 1].token) {
            (Token::AtKeyword(_), Token::CurlyBracketBlock) => {
                check_rules(block, options, problems);
            }
            (_, Token::CurlyBracketBlock) => {
                let declarations = block.split(|it| it.token == Token::Semicolon);
                problems.extend(declarations.filter_map(|it| check_declaration(it, options)));
            }
            _ => {}
        }
    }
}

fn check_declaration(nodes: &[Node], options: &Options) -> Option<Problem> {
    let error = |at: &Node, message: &str, help: &str| {
        Some((at.location, Fault::error("css", message).help(help)))
    };
    let first = nodes.first()?;
    let (Token::Ident(name), Some(Token::Colon)) = (&first.token, nodes.get(1).map(|it| &it.token))
    else {
        let help = "write `name: value;`. GTK has no nested rules, and a comment is `/* … */`";
        return error(first, "expected a property and its value", help);
    };
    if let Some(fault) = check_property(name, options) {
        return Some((first.location, fault));
    }
    let value = nodes.get(2..).filter(|_| !name.starts_with("--"))?;
    if let Some(colon) = value.iter().position(|it| it.token == Token::Colon) {
        let message = format!("the value of `{name}` runs on into this");
        return error(&nodes[colon + 1], &message, "end the value with `;`");
    }
    let mark = value.iter().find(|it| it.token == Token::Delim('!'))?;
    error(mark, "GTK has no `!important`", "remove it")
}

fn check_property(name: &str, options: &Options) -> Option<Fault> {
    if !name.starts_with("--") && !catalogue::css_properties().any(|it| it == name) {
        let message = format!("GTK has no CSS property `{name}`");
        let fault = match options.gtk > catalogue::gtk_version() {
            true => Fault::warning(Warning::NewerThanCatalogue, message),
            false => Fault::error("css", message),
        };
        let help = suggest::nearest(name, catalogue::css_properties());
        return Some(fault.maybe_help(help).help("remove it"));
    }
    let &(_, minor) = RECENT.iter().find(|(start, _)| name.starts_with(start))?;
    let (since, version) = (Version { major: 4, minor }, options.gtk);
    // A style sheet may be meant to do without it on an older GTK.
    let message = format!("`{name}` needs GTK {since}, and {version} skips it with a warning");
    (since > version).then(|| Fault::warning(Warning::Css, message).help("do without it"))
}
