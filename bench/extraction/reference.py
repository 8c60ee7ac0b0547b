"""Reads a JSON list of pages in base64; prints trafilatura's Markdown and CPU time."""

import base64
import json
import sys
import time

import trafilatura

pages = [base64.b64decode(page) for page in json.load(sys.stdin)]
start = time.process_time()
texts = [
    trafilatura.extract(page, output_format="markdown", include_comments=False, include_tables=True) or ""
    for page in pages
]
seconds = time.process_time() - start
json.dump({"name": "trafilatura " + trafilatura.__version__, "texts": texts, "seconds": seconds}, sys.stdout)
