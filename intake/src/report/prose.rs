//! What the author of a report says goes wrong, where no output is quoted.

use std::fmt;

use harness::Kind;

/// The sorts of failure that the text names. The report's is one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Told {
    pub crash: bool,
    pub hang: bool,
    pub wrong_result: bool,
    /// The flags that its sentences name.
    pub flags: Vec<String>,
}

impl Told {
    pub fn in_prose(prose: &str) -> Option<Self> {
        // Code, flags and file names have such words too, and a sentence may deny them.
        let no_claim = regex!(
            r"(?i)`[^`\n]*`|\S*[/_]\S*|\S+\.\w\S*|(^|\s)-\S+|\b(no|not|never|without|\w+n't)( a| an| any| longer)? \w+|results? types?"
        );
        let words = no_claim.replace_all(prose, " ");
        let told = Self {
            crash: regex!(r"(?i)\b(crash\w*|seg ?fault\w*|segmentation|abort(s|ed)|assert(s|ion)|stack overflow)\b")
                .is_match(&words),
            hang: regex!(r"(?i)\b(hang(s|ing)?|(infinite|endless) loop|forever|out of memory)\b").is_match(&words),
            wrong_result: regex!(
                r"(?i)\b(mis-?compil\w+|(wrong|incorrect|inconsistent|different) (results?|outputs?|values?|answers?|numbers?|numerics)|wrong[ -]code)\b"
            )
            .is_match(&words),
            flags: Vec::new(),
        };
        let sentences = regex!(r"`[^`\n]* [^`\n]*`").replace_all(prose, " ");
        let flags = regex!(r"(?:^|[\s`])--?([a-z][\w-]+)").captures_iter(&sentences);
        let flags = flags.map(|flag| flag[1].to_owned()).collect();
        (told != Self::default()).then_some(Self { flags, ..told })
    }

    pub fn allows(&self, kind: Kind) -> bool {
        (self.crash && kind.is_crash()) || (self.hang && kind.is_endless())
    }
}

impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let all = [(self.crash, "a crash"), (self.hang, "a hang"), (self.wrong_result, "a wrong result")];
        let named: Vec<_> = all.into_iter().filter_map(|(is_told, name)| is_told.then_some(name)).collect();
        f.write_str(&named.join(" or "))
    }
}

#[cfg(test)]
mod tests {
    use super::Told;

    #[test]
    fn only_what_a_sentence_claims_counts() {
        for (prose, told) in [
            ("The inliner crashes.", Some("a crash")),
            ("It doesn't crash, it hangs", Some("a hang")),
            ("CSE miscompiles this", Some("a wrong result")),
            ("I ran it with --test-pass-crash on crash.mlir in /tmp/crash, see `abort`", None),
            ("The fold has an incorrect result type", None),
        ] {
            assert_eq!(Told::in_prose(prose).map(|told| told.to_string()).as_deref(), told, "{prose}");
        }
    }
}
