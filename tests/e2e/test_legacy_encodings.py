"""Test files in an encoding other than Unicode reach the program as they are."""
import pytest
from authoring import write_files
from harness import judge_text

LENGTH = 'int main(void) { char word[99]; scanf("%98s", word); printf("%zu %s\\n", strlen(word), word); }'


@pytest.mark.parametrize("word, encoding", [("汉字", "gbk"), ("表示ソ", "shift_jis"), ("Köln", "cp1252"), ("да", "koi8_r")])
def test_the_bytes_of_a_test_are_not_converted(tmp_path, word, encoding):
    raw = word.encode(encoding)
    write_files(tmp_path, {"1.in": raw + b"\r\n", "1.ans": b"%d %s\r\n" % (len(raw), raw)})
    assert judge_text(tmp_path, LENGTH, "--quick")["verdict"] == "AC"


@pytest.mark.parametrize("answer, printed, verdict", [
    ("é".encode("cp1252"), "é", "AC"), ("é".encode("cp1252"), "è", "WA"), ("é".encode(), "\\xe9", "WA"),
    ("汉字".encode("gbk"), "汉字", "WA")])
def test_an_answer_in_another_encoding_than_the_output(tmp_path, answer, printed, verdict):
    write_files(tmp_path, {"1.in": "", "1.ans": answer})
    report = judge_text(tmp_path, 'int main(void) { puts("%s"); }' % printed, "--quick")
    assert report["verdict"] == verdict
    assert verdict == "AC" or "only one of the two is UTF-8" in report["failure"]["message"]
