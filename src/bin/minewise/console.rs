//! The player's keyboard and screen.

use anstream::AutoStream;
use std::io::{self, IsTerminal, Read, Stdout, Write};

/// The most bytes of one line that are read.
const MAX_LINE: usize = 4096;

pub struct Console {
    /// Strips colour unless the output is a terminal that wants it.
    out: AutoStream<Stdout>,
    /// Whether the previous line ended with a carriage return, which a line feed may follow.
    after_return: bool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            out: anstream::stdout(),
            after_return: false,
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
        let line = self.read_line()?;
        if line.is_none() || !io::stdin().is_terminal() {
            self.say("")?;
        }
        line.ok_or(io::ErrorKind::UnexpectedEof.into())
    }

    /// LF, CRLF and CR all end a line.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        for byte in io::stdin().lock().bytes() {
            let byte = byte?;
            let completes_crlf =
                std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n';
            match byte {
                _ if completes_crlf => {}
                b'\r' | b'\n' => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
                _ if line.len() < MAX_LINE => line.push(byte),
                // The mark keeps the start of a cut line from passing for a whole command.
                _ if line.len() == MAX_LINE => line.extend("…".bytes()),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}
