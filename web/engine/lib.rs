//! The core, as one function from a request to a reply. `src/protocol.ts` has the types of both.

mod pictures;
mod request;
mod words;

use aoc_grids::core::failure::Failure;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use request::Request;

/// JSON, and the bulky parts of a picture beside it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Reply {
    /// `{"value": ...}` or `{"failure": ...}`.
    pub json: String,
    /// For each picture in turn: its pixels as RGBA, each cell's symbol, and each cell's legend entry.
    pub bytes: Vec<u8>,
}

/// Answers the JSON `request` about the puzzle in `input`.
#[wasm_bindgen]
#[must_use]
pub fn ask(request: &str, input: &[u8]) -> Reply {
    let mut bytes = Vec::new();
    let reply = Request::read(request, input).and_then(|request| answer(&request, &mut bytes));
    let json = match reply {
        Ok(value) => json!({ "value": value }),
        Err(failure) => json!({ "failure": words::failure(&failure, input) }),
    };
    Reply { json: json.to_string(), bytes }
}

fn answer(request: &Request, bytes: &mut Vec<u8>) -> Result<Value, Failure> {
    match request.field("kind") {
        "days" => Ok(words::days()),
        "generate" => words::generate(request),
        "recognise" => Ok(words::recognise(request)),
        "validate" => words::validate(request),
        "explain" => words::explain(request),
        "diagnose" => words::diagnose(request, bytes),
        "timeline" => pictures::timeline(request),
        "picture" => pictures::picture(request, bytes),
        other => Err(Failure::new(format_args!("no request is called {other:?}"))),
    }
}
