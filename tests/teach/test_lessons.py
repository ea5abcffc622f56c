import pytest

from tallygram.errors import InputError
from tallygram.model.model import Model
from tallygram.render.lesson import lesson_lines
from tallygram.render.maths import plain
from tallygram.teach.lessons import PLACEHOLDER, bundled, load_lesson
from tallygram.teach.placeholders import UNAVAILABLE, Panes, filled
from tallygram.teach.workspace import Workspace
from tallygram.text.reading import read
from tallygram.text.source import Source


def text_of(text, workspace):
    reading = read(workspace.source, workspace.settings)
    corpus = reading.corpus(workspace.settings)
    model = None if corpus.kind == "lengths" else Model.train(corpus)
    return filled(text, Panes(workspace, reading, (model or corpus).settings, model))


def lesson_from(tmp_path, body):
    (tmp_path / "mine.toml").write_text(body, encoding="utf-8")
    return load_lesson(str(tmp_path / "mine.toml"))


def test_three_lessons_are_bundled_and_two_also_in_hinglish():
    assert bundled() == ["unigrams", "lengths", "bigrams", "unigrams-hinglish", "lengths-hinglish"]


@pytest.mark.parametrize("name", bundled())
def test_each_step_has_all_its_numbers_and_fits_three_lines(name):
    lesson = load_lesson(name)
    for number, step in enumerate(lesson.steps):
        text = text_of(step.text, step.workspace)
        assert UNAVAILABLE not in text.parts
        assert len(lesson_lines(lesson, number, text, 80)) == 4


@pytest.mark.parametrize("name", ["unigrams", "lengths"])
def test_a_hinglish_lesson_sets_the_same_panes_and_quotes_the_same_numbers(name):
    for ours, theirs in zip(load_lesson(name).steps, load_lesson(f"{name}-hinglish").steps, strict=True):
        assert ours.workspace == theirs.workspace
        assert set(PLACEHOLDER.findall(ours.text)) == set(PLACEHOLDER.findall(theirs.text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{N} {V} {count: like} {count: milk} {p: tea}", "6 4 2 0 1/6"),
        ("{factors} = {product} = {P}", "2/6 × 2/6 × 1/6 = 4/216 = 1/54 ≈ 0.018519"),
        ("{log10} {perplexity} {P: tea}", "−1.732 3.7798 1/6 ≈ 0.16667"),
        ("{measured} {mean} {r} {stop}", "6 3.1667 0.68421 0.31579"),
        ("{{N}} {sentence}", "{N} “I like tea”"),
        ("{count: i like} {p: two words} {P: !} {bits: nonesuch}", "? ? ? ?"),
    ],
)
def test_numbers_come_from_the_model(text, expected):
    workspace = Workspace(Source(examples=("tea",)), sentence="I like tea")
    assert plain(text_of(text, workspace).parts) == expected


def test_steps_add_up_and_files_are_found_beside_the_lesson(tmp_path):
    body = 'format = 1\n[[steps]]\ntext = "a"\ncorpus.files = ["c.txt"]\nsettings.order = 2\n'
    lesson = lesson_from(tmp_path, body + '[[steps]]\ntext = "b"\nsentence = "x"')
    second = lesson.at(1, Workspace(sentence="typed"))
    assert (second.source.paths, second.settings.order) == ((tmp_path.resolve() / "c.txt",), 2)
    assert (second.sentence, second.step, lesson.at(0, second).sentence) == ("x", 1, "")


def test_a_lesson_with_no_corpus_uses_the_one_that_is_open(tmp_path):
    own = Source(texts=("mine",))
    assert lesson_from(tmp_path, 'format = 1\n[[steps]]\ntext = "a"').at(0, Workspace(own)).source == own


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('[[steps]]\ntext = "a"', "format = 1"),
        ('format = 2\n[[steps]]\ntext = "a"', "newer"),
        ("format = 1\n[[steps]\n", "damaged"),
        ('format = 1\n[[step]]\ntext = "a"', r"Begin each step with \[\[steps\]\]"),
        ('format = 1\nsentence = "a"\n[[steps]]\ntext = "a"', '"sentence" outside any step'),
        ('format = 1\n[[steps]]\ntext = "a"\n[[steps]]\ntitle = "b"', "step 2: There is no text"),
        ('format = 1\n[[steps]]\ntext = "{N.__class__}"', "step 1: .* is no placeholder"),
        ('format = 1\n[[steps]]\ntext = "a { b"', "double a brace"),
        ('format = 1\n[[steps]]\ntext = "{count}"', "needs a word"),
        ('format = 1\n[[steps]]\ntext = "{N: a}"', "takes nothing"),
        ('format = 1\n[[steps]]\ntext = "a"\nsettings.order = 9', "step 1: .*order"),
        ('format = 1\n[[steps]]\ntext = "a"\ncorpus.examples = ["te"]', 'no example "te"'),
        ('format = 1\n[[steps]]\ntext = "a"\nlesson = "other.toml"', "cannot set lesson"),
        (f'format = 1\n[[steps]]\ntext = "{"word " * 200}"', "Split it"),
    ],
)
def test_a_faulty_lesson_is_refused_with_its_step_and_the_remedy(tmp_path, body, message):
    with pytest.raises(InputError, match=message):
        lesson_from(tmp_path, body)


def test_an_unknown_name_lists_the_lessons():
    with pytest.raises(InputError, match="unigrams, lengths"):
        load_lesson("trigrams")
