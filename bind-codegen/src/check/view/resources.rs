//! `#[bind_resource]`: the file exists, and is what the field's type says.

use std::{fs, path::PathBuf};

use bind_layout::{Options, css};
use syn::{LitStr, Type};

use crate::{
    check::layout::load::{existing_file, relay},
    compiler,
    model::{Borrow, Shape, bare},
    report::Report,
};

pub struct Resource {
    pub name: String,
    pub file: PathBuf,
    pub kind: ResourceKind,
}

#[derive(Clone, Copy)]
pub enum ResourceKind {
    Text,
    Slice,
    Bytes,
    Texture,
    Css,
}

/// How the formats that GTK decodes begin: PNG, JPEG, both TIFFs, GIF, WebP, BMP and ICO.
const IMAGE_SIGNATURES: &[&[u8]] = &[
    b"\x89PNG\r\n\x1a\n",
    b"\xff\xd8\xff",
    b"II*\0",
    b"MM\0*",
    b"GIF8",
    b"RIFF",
    b"BM",
    b"\0\0\x01\0",
];

pub fn resource(
    path: &LitStr,
    ty: &Type,
    options: &Options,
    report: &mut Report,
) -> syn::Result<Resource> {
    let shape = Shape::of(ty);
    let kind = match (shape.borrow, shape.name.as_str()) {
        (Borrow::Shared, "str") => ResourceKind::Text,
        (Borrow::Shared, _) if matches!(bare(&shape.core), Type::Slice(_)) => ResourceKind::Slice,
        (Borrow::Owned, "Bytes") => ResourceKind::Bytes,
        (Borrow::Owned, "Texture") => ResourceKind::Texture,
        (Borrow::Owned, "CssProvider") => ResourceKind::Css,
        _ => {
            let message = "`#[bind_resource]` fills a `&'static str`, `&'static [u8]`, `glib::Bytes`, `gdk::Texture` or `gtk::CssProvider`";
            return Err(syn::Error::new_spanned(ty, message));
        }
    };
    let (name, file) = (path.value(), existing_file(path, "file")?);
    let refuse = |why: String| syn::Error::new(path.span(), format!("{name}{why}"));
    if !matches!(kind, ResourceKind::Slice | ResourceKind::Bytes) {
        let bytes = fs::read(&file).map_err(|error| refuse(format!(" cannot be read: {error}")))?;
        let text = str::from_utf8(&bytes).map(|text| text.trim_start_matches('\u{feff}'));
        let fault = match (kind, text) {
            (ResourceKind::Texture, _)
                if IMAGE_SIGNATURES
                    .iter()
                    .any(|start| bytes.starts_with(start)) =>
            {
                None
            }
            (ResourceKind::Texture, Ok(text)) if text.contains("<svg") => None,
            (ResourceKind::Texture, _) => {
                Some(" is not a PNG, JPEG, SVG, TIFF, GIF, WebP, BMP or ICO image".into())
            }
            (_, Err(error)) => Some(format!(" is not UTF-8 text: {error}")),
            (ResourceKind::Css, Ok(sheet)) => {
                relay(css::check(sheet, &name, options), path.span(), report);
                None
            }
            _ => None,
        };
        fault.map_or(Ok(()), |why| Err(refuse(why)))?;
    }
    let name = compiler::remapped(&name);
    Ok(Resource { name, file, kind })
}
