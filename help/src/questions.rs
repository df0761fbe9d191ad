//! What is asked of a puzzle, and what comes back.

mod failure;
mod parameter;
mod part;
mod question;
mod solution;
mod text;
mod timeline;

pub use failure::{Failure, Hint};
pub use parameter::{MOST_COUNTS, Parameter, Setting, Value, ValueForm};
pub use part::Part;
pub use question::{Question, Series};
pub use solution::{Answer, Scene, Solution, as_text};
pub use text::{Input, MAX_BYTES, WEB_PAGE};
pub use timeline::{Span, Timeline};
