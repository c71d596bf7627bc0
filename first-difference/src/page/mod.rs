//! A diagnosis as one web page, with no script and nothing to fetch.

mod plot;

use maud::html;

use crate::Diagnosis;
use crate::report::error_text;

impl Diagnosis {
    /// The page for the model that was read from `file`.
    pub fn page(&self, file: &str) -> String {
        let body = html! {
            h1 { (file) }
            pre { (self.conclusion()) }
            (plot::figure(self))
            table {
                tr { th { "line" } th { "operation" } th { "isolated" } th { "accumulated" } th {} }
                @for (index, row) in self.operations.iter().enumerate() {
                    tr id={ "operation-" (index) } .blamed[self.blames(row)] {
                        td { @if let Some(line) = row.place.line { (line) } }
                        td { (row.place.operation) }
                        td { (error_text(row.isolated)) }
                        td { (error_text(Some(row.accumulated))) }
                        td { (self.remark(row)) }
                    }
                }
            }
        };
        outputs::page(file, include_str!("style.css"), None, body)
    }
}
