"""Compare the built-in writer with sumy's LexRank at the same length.

usage: compare.py LEITFADEN GOLD_JSON...

Beside each gold.json is a folder `sources`, with one folder for each publisher.
"""
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

LANGUAGES = {"de": "german", "en": "english"}
WINDOW = 80


def length(text):
    return len(re.findall(r"[^\W_]+", text))


def normalised(text):
    return re.sub(r"[*_`]", "", re.sub(r"\\(\W|_)", r"\1", text)).casefold()


def recall(nuggets, text):
    """The share of nuggets for which some run of 80 words has an alternative of each group."""
    tokens = normalised(text).split()
    runs = [" ".join(tokens[at : at + WINDOW]) for at in range(len(tokens))]

    def stated(nugget):
        groups = [[normalised(word) for word in group] for group in nugget["match"]]
        return any(all(any(word in run for word in group) for group in groups) for run in runs)

    return sum(map(stated, nuggets)) / len(nuggets)


def builtin(program, gold, sources):
    """Return the exported guide, and the CPU seconds that making it took."""
    with tempfile.TemporaryDirectory() as home:
        # Only these variables: a key in the environment would switch to a model.
        env = {"LEITFADEN_HOME": home, "HOME": os.environ["HOME"]}

        def run(*args):
            return subprocess.run([program, *args], env=env, check=True, capture_output=True, text=True).stdout

        def spent():
            usage = resource.getrusage(resource.RUSAGE_CHILDREN)
            return usage.ru_utime + usage.ru_stime

        create = ("create", gold["topic"], "--lang", gold["lang"], "--no-web", "--reference", str(sources))
        run("delete", run(*create).split()[-1])  # the first PDF compiles its engine, once
        before = spent()
        guide = run(*create).split()[-1]
        seconds = spent() - before
        return json.loads(run("export", guide, "--format", "json", "--out", "-")), seconds


class Tokenizer:
    """Stands in for sumy's own, which downloads its data."""

    def __init__(self, language):
        self.language = language

    def to_sentences(self, paragraph):
        return re.split(r"(?<=\w\w[.!?])\s+(?=[A-ZÄÖÜ*`])", paragraph)

    def to_words(self, sentence):
        return re.findall(r"[^\W\d_]+", sentence)


def lexrank(snapshots, language, words):
    """Return the best sentences up to so many words, in their order, and the CPU seconds."""

    def best(ranked):
        total = 0
        for info in ranked:
            total += length(str(info.sentence))
            if total <= words:
                yield info

    prose = re.sub(r"(?ms)^```.*?^```$", "", "\n\n".join(snapshots))
    before = time.process_time()
    document = PlaintextParser.from_string(prose.replace("\n", "\n\n"), Tokenizer(language)).document
    summarizer = LexRankSummarizer(Stemmer(language))
    summarizer.stop_words = get_stop_words(language)
    sentences = summarizer(document, lambda ranked: list(best(ranked)))
    return " ".join(map(str, sentences)), time.process_time() - before


def main(program, *golds):
    print("| corpus | words | recall | vital | CPU | LexRank: recall | vital | CPU | ratio of CPU |\n" + "|---" * 9 + "|")
    for path in map(Path, golds):
        gold = json.loads(path.read_text())
        guide, own_seconds = builtin(program, gold, path.parent / "sources")
        parts = [[c["title"]] + [s["title"] + "\n" + s["markdown"] for s in c["sections"]] for c in guide["chapters"]]
        own = "\n".join(sum(parts, []))
        theirs, their_seconds = lexrank([s["text"] for s in guide["sources"]], LANGUAGES[gold["lang"]], length(own))
        cells = [path.parent.name, f"{length(own):,}"]
        for text, seconds in ((own, own_seconds), (theirs, their_seconds)):
            vital = [nugget for nugget in gold["nuggets"] if nugget["vital"]]
            cells += [f"{recall(gold['nuggets'], text):.2f}", f"{recall(vital, text):.2f}", f"{seconds:.1f} s"]
        print("|", " | ".join(cells), f"| {their_seconds / own_seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
