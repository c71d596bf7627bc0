//! The frame of every web page that we write.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A page that needs no other file, and that the browser lets fetch nothing. `style` and `script` are our own.
pub fn page(title: &str, style: &'static str, script: Option<&'static str>, body: Markup) -> String {
    let scripts = if script.is_some() { "; script-src 'unsafe-inline'" } else { "" };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content={ "default-src 'none'; style-src 'unsafe-inline'" (scripts) };
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) @if let Some(script) = script { script { (PreEscaped(script)) } } }
        }
    };
    page.into_string() + "\n"
}
