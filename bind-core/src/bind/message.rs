//! Error messages that are put together while rustc evaluates a constant.

/// A `for` loop over a slice, which constant functions lack.
macro_rules! each {
    ($item:pat in $slice:expr => $body:block) => {{
        let mut rest: &[_] = $slice;
        while let [$item, others @ ..] = rest {
            rest = others;
            $body
        }
    }};
}
pub(crate) use each;

pub(crate) struct Message {
    bytes: [u8; 8192],
    length: usize,
}

impl Message {
    pub(crate) const fn new() -> Self {
        Self {
            bytes: [0; _],
            length: 0,
        }
    }

    /// Stops the build with this text, if there is any.
    #[track_caller]
    pub(crate) const fn stop_unless_empty(&self) {
        if let (Ok(text), 1..) = (
            str::from_utf8(self.bytes.split_at(self.length).0),
            self.length,
        ) {
            panic!("{}", text);
        }
    }

    pub(crate) const fn line(&mut self, pieces: &[&str]) {
        if self.length > 0 {
            self.push("\n");
        }
        self.add(pieces);
    }

    pub(crate) const fn add(&mut self, pieces: &[&str]) {
        each!(piece in pieces => { self.push(piece) });
    }

    pub(crate) const fn push(&mut self, piece: &str) {
        let free = self.bytes.split_at_mut(self.length).1;
        if let Some((room, _)) = free.split_at_mut_checked(piece.len()) {
            room.copy_from_slice(piece.as_bytes());
            self.length += piece.len();
        }
    }
}
