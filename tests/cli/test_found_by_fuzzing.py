"""What `make fuzz` has found. Undefined behaviour shows only under `make sanitize`."""
from pathlib import Path

from product import ROOT, attempt, hanoi


def test_a_call_that_does_nothing_can_be_asked_about():
    assert "hanoi(" in hanoi("worksheet", 2, "--solver", "base-zero", "--questions", "child-roles")


def test_the_search_for_a_mend_ends_though_every_candidate_is_endless():
    right = (ROOT / "tests/fixtures/shapes/CounterPassedAndReturned.java").read_text()
    call = "return hanoi(n - 1, aux, to, from, done);\n"
    Path("Endless.java").write_text(right.replace("if (n == 0)", call + "if (n == 0)"))
    result = attempt("check", "--no-run", "Endless.java")
    assert result.returncode == 1 and "endless" in result.stdout


def test_a_print_to_a_file_with_no_arguments_is_read():
    Path("hw.c").write_text(
        "void hanoi(int n, char a, char b, char c) {\n"
        "    if (n == 0) return;\n"
        "    hanoi(n - 1, a, c, b);\n"
        '    fprintf(); sprintf(); printf("%c -> %c\\n", a, c);\n'
        "    hanoi(n - 1, b, a, c);\n"
        "}\n")
    assert "optimal" in hanoi("check", "--no-run", "hw.c")


def test_a_peg_is_found_though_its_accents_are_typed_apart():
    assert "Solved" in hanoi("play", 1, "--pegs", "\u01d6,B,C", input="u\u0308\u0304 '  c'\n")


def test_a_missing_java_package_with_a_chinese_name_is_named_whole():
    Path("Hw.java").write_text(
        "import 汉诺塔.Disk;\n"
        "public class Hw { public static void main(String[] words) {} }\n")
    assert "汉诺塔.Disk" in attempt("check", "Hw.java").stdout
