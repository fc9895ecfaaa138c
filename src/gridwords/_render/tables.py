"""Results as Arrow tables and Parquet files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, BinaryIO

import numpy as np

from gridwords._base.errors import needing_extra
from gridwords._matches import Matches, OccurrenceBatch, joined_batches
from gridwords._render.listing import Listing, swaps_text

with needing_extra("data", "a table"):
    import pyarrow

# Each batch brings the list of words, and some readers go over that every time.
_FEWEST_CELLS = 1 << 21  # of the paths in a batch
# A cell is near the one before it, so their differences are short and quick to write.
_ENCODINGS = dict.fromkeys(
    ["row", "column", "path_rows.list.element", "path_columns.list.element"], "DELTA_BINARY_PACKED"
)


def occurrences_reader(
    found: Iterable[OccurrenceBatch], words: Sequence[str], shape: tuple[int, int]
) -> Any:
    """An Arrow stream, which searches as it is read."""
    dictionary = pyarrow.array(words, pyarrow.string())

    def record_batch(paths: OccurrenceBatch) -> Any:
        word = pyarrow.DictionaryArray.from_arrays(paths.word_ids, dictionary)
        return pyarrow.record_batch({"word": word, **_path_columns(paths)})

    schema = record_batch(Matches.joined([]).arrays(shape)).schema
    return pyarrow.RecordBatchReader.from_batches(schema, map(record_batch, _gathered(found)))


def write_occurrences(
    file: BinaryIO, found: Iterable[OccurrenceBatch], words: Sequence[str], shape: tuple[int, int]
) -> None:
    from pyarrow.parquet import ParquetWriter

    reader = occurrences_reader(found, words, shape)
    # With Arrow's own schema in the file, pandas would sort the words as they were found.
    with ParquetWriter(
        file, reader.schema, use_dictionary=["word"], column_encoding=_ENCODINGS, store_schema=False
    ) as writer:
        for batch in reader:
            # A group of rows keeps only the words that it uses.
            codes = batch["word"].indices.dictionary_encode()
            used = batch["word"].dictionary.take(codes.dictionary)
            word = pyarrow.DictionaryArray.from_arrays(codes.indices, used)
            writer.write_batch(
                pyarrow.record_batch([word, *batch.columns[1:]], reader.schema.names)
            )


def write_solution(file: BinaryIO, listing: Listing, limit: int | None) -> None:
    words, matches = listing.found.head(limit)
    columns = {"points": np.ascontiguousarray(matches.entries["points"])}
    columns |= _path_columns(matches.arrays(listing.cells.shape))
    if listing.rules.swaps:
        swaps = [swaps_text(listing.swapped_cells(word)) for word in words]
        columns["swaps"] = pyarrow.array(swaps, pyarrow.string())
    _write_by_word(file, words, columns)


def write_counts(file: BinaryIO, counts: Mapping[str, int]) -> None:
    _write_by_word(file, list(counts), {"count": np.fromiter(counts.values(), np.int64)})


def _write_by_word(file: BinaryIO, words: list[str], columns: Mapping[str, Any]) -> None:
    from pyarrow.parquet import write_table

    write_table(pyarrow.table({"word": pyarrow.array(words, pyarrow.string()), **columns}), file)


def _path_columns(paths: OccurrenceBatch) -> dict[str, Any]:
    offsets, firsts = pyarrow.array(paths.offsets, pyarrow.int32()), paths.offsets[:-1]
    return {
        "row": paths.rows[firsts],
        "column": paths.columns[firsts],
        "path_rows": pyarrow.ListArray.from_arrays(offsets, paths.rows),
        "path_columns": pyarrow.ListArray.from_arrays(offsets, paths.columns),
    }


def _gathered(found: Iterable[OccurrenceBatch]) -> Iterator[OccurrenceBatch]:
    parts, cells = [], 0
    for paths in found:
        parts.append(paths)
        if (cells := cells + len(paths.rows)) >= _FEWEST_CELLS:
            yield joined_batches(parts)
            parts, cells = [], 0
    if parts:
        yield joined_batches(parts)
