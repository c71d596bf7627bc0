//! Printing a subcommand's answer.

pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    Ok(outputs::print(text)?)
}
