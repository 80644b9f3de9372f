//! The player's keyboard and screen.

use anstream::AutoStream;
use std::io::{self, BufRead, IsTerminal, Read, Stdout, Write};

/// The most bytes of one line that are read.
const MAX_LINE: usize = 4096;

pub struct Console {
    /// Strips colour unless the output is a terminal that wants it.
    out: AutoStream<Stdout>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            out: anstream::stdout(),
        }
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// Starts a new screen on a terminal, or a new paragraph anywhere else.
    pub fn clear(&mut self) -> io::Result<()> {
        let capable =
            self.out.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        if capable && io::stdin().is_terminal() {
            // Past `out`, which would strip this too when colour is off.
            write!(io::stdout(), "\x1b[H\x1b[2J")
        } else {
            self.say("")
        }
    }

    /// Reads one line. The end of input is an `UnexpectedEof` error.
    pub fn ask(&mut self, prompt: &str) -> io::Result<String> {
        write!(self.out, "{prompt} ")?;
        self.out.flush()?;
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        let length = input
            .by_ref()
            .take(MAX_LINE as u64)
            .read_until(b'\n', &mut line)?;
        if length == 0 || !input.is_terminal() {
            self.say("")?;
        }
        if length == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if length == MAX_LINE && line.last() != Some(&b'\n') {
            // The mark keeps the start of a cut line from passing for a whole command.
            input.skip_until(b'\n')?;
            line.extend("…".bytes());
        }
        Ok(String::from_utf8_lossy(&line).into_owned())
    }
}
