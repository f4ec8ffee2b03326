"""Fuzzes a reader: `python -m tests.fuzz record|scenario|link FOLDER [libFuzzer options]`. Needs `pip install atheris`.

FOLDER keeps the corpus between runs, and a `crash-` file for each failure.
"""

import argparse
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["engine"]):
    from engine import Invalid
    from tests.fuzz.readers import READERS, check_link, link_seeds, mutate


def mutate_values_or_bytes(data, max_size, seed):
    if seed % 8:
        try:
            return mutate(data, seed)[:max_size]
        except Invalid:
            pass
    return atheris.Mutate(data, max_size)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("reader", choices=[*READERS, "link"])
    parser.add_argument("folder", type=Path)
    args, options = parser.parse_known_args()
    check, seeds = READERS.get(args.reader, (check_link, link_seeds))
    corpus = args.folder / args.reader
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    defaults = ["-max_total_time=180", "-max_len=40000", "-timeout=30", f"-artifact_prefix={args.folder}/"]
    atheris.Setup([parser.prog, str(corpus), *defaults, *options], check, custom_mutator=mutate_values_or_bytes)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
