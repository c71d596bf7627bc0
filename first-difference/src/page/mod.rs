//! A diagnosis as one web page, with no script and nothing to fetch.

mod plot;

use maud::html;

use crate::Diagnosis;
use crate::diagnosis::error_text;

impl Diagnosis {
    /// The page for the model that was read from `file`.
    pub fn page(&self, file: &str) -> String {
        let body = html! {
            h1 { (file.rsplit('/').next().unwrap_or(file)) }
            pre { (self.conclusion()) }
            @if let Some(source) = self.first_difference.as_ref().and_then(|first| first.source.as_ref()) {
                pre { "source: " (source.file) ":" (source.line) }
            }
            (plot::figure(self))
            table {
                tr { th { (self.heading()) } th { "operation" } th { "isolated" } th { "accumulated" } th {} }
                @for (index, row) in self.by_layer().into_iter().enumerate() {
                    tr id={ "operation-" (index) } .blamed[row.wrong || self.blames(row)] {
                        td { (row.label()) }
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
