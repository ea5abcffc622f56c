"""Each way of writing a table gives the rows that a person would read from it."""

import pytest

from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.text.document import Document
from tallygram.text.tables import RawTable, read_table

ABC = [("a", 4), ("b", 3), ("c", 1)]


def read(text, read_as="auto"):
    return read_table(Document("t.csv", iter([text])), Settings.of(read_as=read_as))


def rows(text, kind="counts", read_as="auto"):
    table = read(text, read_as)
    assert isinstance(table, RawTable)
    assert table.kind == kind
    return table.rows.rows()


@pytest.mark.parametrize(
    "text",
    [
        "a: 4, b: 3, c: 1",
        "a:4,b:3,c:1\n",
        "a: 4, b: 3 and c: 1.",
        "a: 4, b: 3, and c: 1",
        "a: 4 b: 3 c: 1",
        "a=4; b=3; c=1",
        "a = 4\nb = 3\nc = 1",
        "a -> 4\nb -> 3\nc -> 1",
        "a - 4\nb - 3\nc - 1",
        "- a: 4\n- b: 3\n- c: 1",
        "Counts: a=4, b=3, c=1.",
        "a 4, b 3, c 1",
        "a: 4, b: 3,\nc: 1",
        "a: 4, b: 3, c: 1, N = 8",
        "Word counts\na: 4\nb: 3\nc: 1",
        "word: count\na: 4\nb: 3\nc: 1",
        "C(a)=4, C(b)=3, C(c)=1",
        'count("a") = 4\ncount("b") = 3\ncount("c") = 1',
        "Counter({'a': 4, 'b': 3, 'c': 1})",
        "a 4\nb 3\nc 1",
        "a 4\n\nb 3\n\nc 1\n\n",
        "a\t4\nb\t3\nc\t1\t\n",
        "a,4\nb,3\nc,1",
        "a, 4\nb, 3\nc, 1",
        "4;a\n3;b\n1;c",
        "4 a\n3 b\n1 c",
        "      9 \n      4 a\n      3 b\n      1 c\n",
        "1 a 4\n2 b 3\n3 c 1",
        "1. a 4\n2. b 3\n3. c 1",
        "1 4 a\n2 3 b\n3 1 c",
        "a 4 0.5\nb 3 0.375\nc 1 0.125",
        "a ४\nb ३\nc १",
        "# from week 2\na 4\nb 3\nc 1",
        "Class counts, week 2\n\na,4\nb,3\nc,1",
        "a 4\nb 3\nc 1\nTotal 8",
        "word,count\na,4\nb,3\nc,1",
        "```csv\nword,count\na,4.0E+00\nb,3\nc,1\n```\n",
        "word count\na 4\nb 3\nc 1",
        "# word count\na 4\nb 3\nc 1",
        "Count\tWord\n4\ta\n3\tb\n1\tc",
        "शब्द,आवृत्ति\na,4\nb,3\nc,1\nकुल,8",
        "Fruit,Count\na,4\nb,3\nc,1",
        "word,alice\na,4\nb,3\nc,1",
        "Word\tCount\tMLE probability\na\t4\t4/8\nb\t3\t3/8\nc\t1\t1/8",
        "Word   C(w)   MLE probability\na      4      4/8\nb      3      3/8\nc      1      1/8",
        "Word Count MLE probability\na 4 4/8\nb 3 3/8\nc 1 1/8",
        "word,length,count\na,1,4\nb,1,3\nc,1,1",
        "Class counts, week 2\n\nWord;Frequency\na;4\n;\nb;3\nc;1\n",
        'sep=;\n"Word";"Count";\n"a";"4";\n"b";"3";\n"c";"1";\n;;\n"Total";"8";',
        "Counts,,\n,,\n,word,count\n,a,4\n,b,3\n,c,1\n,,8",
        ",word,count\n0,a,4.0\n1,b,3.0\n2,c,1.0",
        ",count\na,4\nb,3\nc,1",
        ",0\na,4\nb,3\nc,1",
        "0,1\na,4\nb,3\nc,1",
        ",0,1\n0,a,4\n1,b,3\n2,c,1",
        "  word  count\n0    a      4\n1    b      3\n2    c      1",
        '"word" "count"\n"1" "a" 4\n"2" "b" 3\n"3" "c" 1',
        "word,count\na,4\nword,count\nb,3\nc,1",
        "| Word | Count |\n|:--|--:|\n| `a` | 4 |\n| b | 3 |\n| c | 1 |\n| **Total** | **8** |",
        "Word | Count\n--- | ---\na | 4\nb | 3\nc | 1",
        "+----+-----+\n|word|count|\n+----+-----+\n|   a|    4|\n|   b|    3|\n|   c|    1|\n+----+-----+",
        "#Word Types: 3\n#Word Tokens: 8\n#Search Hits: 0\n1\t4\ta\t\n2\t3\tb\t\n3\t1\tc\t",
        "Type\tPOS\tHeadword\tRank\tFreq\tRange\na\t\t\t1\t4\t1\nb\t\tx\t2\t3\t1\nc\t\t\t3\t1\t1",
        "a\tb\tc\n4\t3\t1",
        "word,a,b,c\ncount,4,3,1",
        '{"a": 4, "b": 3, "c": 1}',
        '// week 2\n{"a": "4", "b": "3", "c": "1"}',
        '```json\n{"a": 4, "b": 3, "c": 1}\n```\n',
        "Weekly report\t\n\t\na\t4\nb\t3\nc\t1",
        "a\t4.0E+00\nb\t3E+00\nc\t1e+00",
        '{"counts": {"a": 4, "b": 3, "c": 1}}',
        '[["a", 4], ["b", 3], ["c", 1]]',
        '[{"word": "a", "count": 4}, {"count": 3, "word": "b"}, {"word": "c", "count": 1.0}]',
        '{"word":"a","count":4}\n{"word":"b","count":3}\n{"word":"c","count":1}\n',
        '{"word":{"0":"a","1":"b","2":"c"},"count":{"0":4,"1":3,"2":1}}',
    ],
)
def test_a_table_of_three_words_reads_the_same_however_it_is_written(text):
    assert rows(text) == ABC


@pytest.mark.parametrize(
    "text",
    [
        "i want: 827\nwant to: 608",
        "C(i want) = 827, C(want, to) = 608",
        "i want\t827\nwant to\t608",
        "    827 i want\n    608 want to",
        "bigram count\ni want 827\nwant   to 608",
        "w2,w1,count\nwant,i,827\nto,want,608",
        "word,context,count\nwant,i,827\nto,want,608",
        "word,next,count\ni,want,827\nwant,to,608",
        "bigram,count\n\"('i', 'want')\",827\n\"('want', 'to')\",608",
        "{('i', 'want'): 827, ('want', 'to'): 608}",
        "#Total No. of N-Gram Types: 2\n1\t827\t1\ti want\n2\t608\t1\twant to",
        '{"i": {"want": 827}, "want": {"to": 608}}',
        ",want,to\ni,827,\nwant,,608",
    ],
)
def test_a_table_of_bigrams_reads_the_same_however_it_is_written(text):
    assert rows(text) == [("i want", 827), ("want to", 608)]


@pytest.mark.parametrize(
    "text",
    [
        "     i  want\ni    5   827\nwant 2     0",
        "Bigram counts\n\n\ti\twant\ni\t5\t827\nwant\t2\t0",
        "| | i | want |\n|---|---|---|\n| i | 5 | 827 |\n| want | 2 | 0 |",
        "word,i,want\ni,5,827\nwant,2,0\nTotal,7,827",
    ],
)
def test_a_matrix_has_contexts_down_the_side_and_words_across_the_top(text):
    assert rows(text) == [("i i", 5), ("i want", 827), ("want i", 2), ("want want", 0)]


@pytest.mark.parametrize(
    "text",
    [
        "P(i|<s>) = 0.25, P(want | i) = 0.33",
        "P(i|<s>) = 1/4 = 0.25\nP(want|i) = 33%",
        "P(i|<s>) = .25   P(want|i) = 3.3e-1",
        "<s> i: 0.25\ni want: 0.33",
        "context;word;probability\n<s>;i;0,25\ni;want;0,33",
        '{"<s> i": 0.25, "i want": 0.33}',
        ",i,want\n<s>,0.25,\ni,,0.33",
    ],
)
def test_probabilities_are_exact_and_the_context_comes_first(text):
    assert rows(text, "probabilities") == [("<s> i", "1/4"), ("i want", "33/100")]


def test_a_context_of_two_words_keeps_its_order():
    assert rows("P(c|a,b) = 1", "probabilities") == [("a b c", "1")]


@pytest.mark.parametrize(
    "text",
    [
        "1200\n\n300\n\n50\n",
        "1,200\n300\n50",
        "Counts of each length, starting at 1:\n1200\n300\n50",
        "count\n1200\n300\n50",
        "1 1200\n2 300\n3 50",
        "1\t1,200\n2\t300\n3\t50\nTotal\t1,550",
        "1,1200\n2,300\n3,50",
        "0 0\n1 1200\n2 300\n3 50",
        "1: 1200, 2: 300, 3: 50",
        "   1200 1\n    300 2\n     50 3",
        "length,count\n1,1200\n2,300\n3,50",
        "Word length (letters);Words\n1;1200\n2;300\n3;50",
        "लंबाई,संख्या\n१,१२००\n२,३००\n३,५०",
        "length,observed,geometric,poisson\n1,1200,1232.1,1197.5\n2,300,252.8,309.0\n3,50,51.9,39.9",
        '{"1": 1200, "2": 300, "3": 50}',
        "[1200, 300, 50]",
    ],
)
def test_a_table_of_lengths_reads_the_same_however_it_is_written(text):
    assert rows(text, "lengths") == [(1, 1200), (2, 300), (3, 50)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I am 20",
        "a: 4",
        "I am 20\nYou are 30",
        "Chapter 1\nChapter 2",
        "We met in 1999\nShe left in the spring\nHe came back in 2004",
        "We met at 10:30\nWe left at 11:45",
        "Born on March 5, 1999\nDied on June 2, 2004",
        "Paris, France, 1999\nRome, Italy, 2004",
        "1. apples\n2. pears\n3. plums",
        "  1 In the beginning was a word.\n  2 And then came 2 more.",
        "word count\nis what editors ask for",
        "The word count\nwas over 9000\nby page 12",
        "a b\nb b\nb a\na a",
        "1 2 3\n4 5 6",
        "[1] See the note on page 4",
        '{"text": "I like tea", "id": 1}\n{"text": "I like coffee", "id": 2}',
        "# A heading\n\nSome words under it.",
        "Pick some numbers\n1 2 3",
        "1\tI like tea\n2\tI like coffee",
        "a good film\t1\nthe worst film\t0",
        "Python 3.11\nJava 1.8",
    ],
)
def test_prose_is_not_taken_for_a_table(text):
    document = read(text)
    assert isinstance(document, Document)
    assert "".join(document.blocks) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,count\na,4\nb,three\nc,1", 'line 3: the count for "b" is "three". Write a count in digits'),
        ("word,count\na,three", 'line 2: the count for "a" is "three"'),
        ("word,count\na,4\nb,-3", 'line 3: the count for "b" is "-3"'),
        ("word,count\na,4\nb,", 'line 3: the count for "b" is missing'),
        ("word,count\na,4\n,3\nc,1", "line 3: this row has a number but no word"),
        ("word,count\nthe,1,200\nof,800", 'line 2: "the,1,200" is not a row like "of,800"'),
        ("word;count\nthe;1.200\nof;800", "line 2: .* could be a decimal or 1200"),
        ("word,count\nthe,2.31E+10\nof,800", "line 2: .* A spreadsheet has rounded it"),
        ("word count\nthe 1 200\nof 800\nto 700", "line 2: "),
        ("length,count\n,1", "line 2: the length is missing"),
        ("length,count\n1,\n2,\n3,\n4,", 'line 2: the count for "1" is missing'),
        ("word,count\n", "a table with no rows"),
        ("word,alice,bible\na,4,7\nb,3,9", "line 1: several columns hold numbers"),
        ("i,want,827\nwant,to,608", "line 1: it is not clear which columns"),
        ("a 4\nb 3\nc l\nd 2", 'line 3: the count for "c" is "l"'),
        ("a l\nb 3\nc 1\nd 2", 'line 1: the count for "a" is "l"'),
        ("a 4\nb 3\nc1\nd 2", 'line 3: "c1" is not a row like "a 4"'),
        ("a 4\nb 2.5", 'line 2: the count for "b" is "2.5"'),
        ("a: 4, b: x, c: 1", 'line 1: the count for "b" is "x"'),
        ("a: 4, b 3, c: 1", 'line 1: "b 3" is not a row like "a: 4"'),
        ("a 4\nb 3\nc 1\nTotal 9", "line 4: the total is 9, but the rows above add up to 8"),
        ("C(a) = 4, C(b) = 3, N = 10", "N is 10, but .* 7. Add a row for the rest, as other: 3"),
        ("P(a) = 0.5\nP(b) = 1.5", 'line 2: the probability for "b" is "1.5"'),
        ("P(a) = 0.5\nP(b) = 1/0", 'line 2: the probability for "b" is "1/0"'),
        ("C(a) = 4\nP(b|a) = 1", "line 2: .* counts and probabilities"),
        ("10\n-3\n5", 'line 2: the count is "-3"'),
        ("0 91\n1 1", "line 1: the length is 0.* --read-as counts"),
        ("1 5\n2 6\n100001 1", "line 3: .* from 1 to 100,000"),
        ("39,419\n173,343", "line 1: .* could be one count, or a length and a count"),
        (f"a {10**18}\nb 1", "line 1: .* less than 10\\^18"),
        ("".join(f"w{n} {9 * 10**17}\n" for n in range(30)), "add up to 27,000,000,000,000,000,000"),
        ("gram,count\na b c d e f,1", "line 2: .* over 5 words"),
        ("  i want\ni 5 827\nwant 2\nto 1 1", 'line 3: "want 2" is not a row'),
        ('{"a": 4,\n"b": 3,\n}', "line [23]: this is not valid JSON"),
        ('{"a": 4, "b": 3, "c": null}', 'row 3: the count for "c" is "null"'),
    ],
)
def test_a_bad_or_ambiguous_table_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    "figure", ["1234567", "1,234,567", "12,34,567", "1.234.567", "1 234 567", "1'234'567", "1,234,567.00"]
)
def test_thousands_may_be_separated(figure):
    assert rows(f'word,count\nthe,"{figure}"') == [("the", 1234567)]


def test_no_word_is_taken_for_a_missing_value_a_quote_or_a_comment():
    assert rows('# 5\nnull 4\nnan 3\n" 2\n2024 1') == [
        ("#", 5),
        ("null", 4),
        ("nan", 3),
        ('"', 2),
        ("2024", 1),
    ]
    assert rows('word,count\n",2\n",",3\n"""",4\nNA,1') == [('"', 2), (",", 3), ('"', 4), ("NA", 1)]


def test_a_repeated_key_keeps_both_its_counts():
    assert rows('{"a": 4, "b": 3, "a": 1}') == [("a", 4), ("b", 3), ("a", 1)]


def test_total_is_a_word_where_it_is_not_the_sum():
    assert rows("a 4\nb 3\ntotal 2")[-1] == ("total", 2)


def test_read_as_settles_what_auto_would_not():
    assert rows("want 927\nwant to 608", read_as="counts") == [("want", 927), ("want to", 608)]
    assert rows("0 91\n1 1", read_as="counts") == [("0", 91), ("1", 1)]
    assert rows("a 4", read_as="counts") == [("a", 4)]
    assert rows("food </s> 0.68", "probabilities", "probabilities") == [("food </s>", "17/25")]
    assert rows("7", "lengths", "lengths") == [(1, 7)]
    assert isinstance(read("a 4\nb 3", "text"), Document)
    with pytest.raises(InputError, match="line 1: this is not a table of counts"):
        read("I like tea", "counts")


@pytest.mark.parametrize(
    "text",
    [
        "V = 1446\nwant: 927\nwant to: 608",
        "C(want) = 927, C(want to) = 608, |V| = 1,446",
        "gram,count\nwant,927\nwant to,608\nVocabulary size: 1446",
        "V = 1446\nwant\t927\nwant to\t608",
    ],
)
def test_a_stated_vocabulary_is_not_a_row(text):
    table = read(text)
    assert (table.rows.rows(), table.vocab_size) == ([("want", 927), ("want to", 608)], 1446)


def test_a_word_that_looks_like_a_statement_is_a_row():
    assert rows("word,count\naa,2\nV=3,1") == [("aa", 2), ("V=3", 1)]


def test_an_export_whose_words_are_all_numbers_is_not_a_table_of_lengths():
    assert rows('{"tokens": 2, "types": 1, "rows": [{"gram": ["1"], "count": 2}]}') == [("1", 2)]


def test_an_export_keeps_its_guards_when_a_spreadsheet_saves_it_again():
    assert rows("gram;count;probability\n'=1+1;2;0,5\n''tis;2;0,5") == [("=1+1", 2), ("'tis", 2)]
    assert rows("word,count\n'tis,2") == [("'tis", 2)]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\n\n"])
def test_no_figure_of_a_spaced_column_is_taken_for_a_title(between):
    figures = [39419, 173343, 208178, 148184, 107822, 88355, 79816, 61166, 45067]
    assert rows(between.join(map(str, figures)), "lengths") == list(enumerate(figures, start=1))


def test_the_comments_above_piped_output_are_not_a_header():
    top = "# r.txt, read as text: tokens 4, types 3\n# lowercase · no markers\n"
    body = "count\tfraction\tprobability\tgram\n2\t2/4\t0.5\t#\n1\t1/4\t0.25\t1\n1\t1/4\t0.25\t3"
    assert rows(top + body) == [("#", 2), ("1", 1), ("3", 1)]


def test_a_table_is_complete_only_where_it_says_so():
    assert read("# complete\ni want: 2\nwant to: 1").is_complete
    assert not read("# incomplete\ni want: 2\nwant to: 1").is_complete


def test_v_among_other_capitals_is_a_row():
    table = read("N: 4, V: 3, ADJ: 1")
    assert (table.rows.rows(), table.vocab_size) == ([("N", 4), ("V", 3), ("ADJ", 1)], None)


def test_what_is_left_out_is_noted():
    assert read("Week 2\nword,count\na,4\nb,3\nTotal,7").notes == (
        't.csv: left out the title above the table, "Week 2".',
        "t.csv, line 5: left out as the total of the rows above.",
    )
