use super::*;

/// The text after the first edit that `propose` makes of `text`, whose row `fault` is at fault.
fn after(propose: Propose, language: Language, text: &str, fault: usize, values: &str) -> String {
    let syntax = Syntax::new(text.into(), language);
    let focus = Focus::new(&syntax, &[fault], serde_json::from_str(values).unwrap_or_default());
    tidy::Tidier::after(&syntax).tidy(syntax.patched(propose(&syntax, &focus).remove(0))).text
}

const KERNEL: &str = "\
import lib
import other

def helper(a):
    return other.f(a)

def kernel(p, q, n):
    x = helper(lib.load(p))
    for i in range(n):
        y = -x
        lib.store(q, y + i)
    lib.store(p, x)

signature = {\"p\": 1, \"q\": 2, \"n\": 3}
lib.compile(kernel, signature)
";

#[test]
fn a_stand_in_takes_all_that_its_value_came_from_along() {
    let values = r#"{"observer": "", "stand_ins": [{"line": 8, "name": "x", "expression": "lib.fresh()"}]}"#;
    insta::assert_snapshot!(after(focus::stand_ins, Language::Python, KERNEL, 9, values), @r#"
    import lib

    def kernel(p, q, n):
        x = lib.fresh()
        for i in range(n):
            y = -x
            lib.store(q, y + i)
        lib.store(p, x)

    signature = {"p": 1, "q": 2, "n": 3}
    lib.compile(kernel, signature)
    "#);
}

#[test]
fn a_function_ends_at_the_fault_and_then_loses_its_parameters() {
    let values = r#"{"observer": "lib.show({})", "stand_ins": []}"#;
    let ended = after(focus::ending_at_the_fault, Language::Python, KERNEL, 9, values);
    let shrunk = after(parameters::unused, Language::Python, &ended, 9, "");
    insta::assert_snapshot!(shrunk.split_once("def kernel").unwrap().1, @r#"
    (p, n):
        x = helper(lib.load(p))
        for i in range(n):
            y = -x
            lib.show(y)

    signature = {"p": 1, "n": 3}
    lib.compile(kernel, signature)
    "#);
}

#[test]
fn fortran_keeps_the_statement_at_fault_and_the_declarations_that_it_needs() {
    let text = "subroutine s(a, B, n)\n  integer :: n, i\n  real :: a(4), b(n)\n  do i = 1, n\n    b(i) = 0\n  end do\n  print *, minloc(A)\nend\n";
    let mut text = after(focus::without_other_effects, Language::Fortran, text, 6, "");
    for _ in 0..2 {
        text = after(parameters::unused, Language::Fortran, &text, 0, "");
    }
    assert_eq!(text, "subroutine s(a)\n  real :: a(4)\n  print *, minloc(A)\nend\n");
}
