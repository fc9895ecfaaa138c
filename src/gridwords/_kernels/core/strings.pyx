"""Millions of words as one UTF-8 text, sorted and searched with no Python object each."""

cimport cython
from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from cpython.list cimport PyList_New
from cpython.ref cimport Py_XDECREF, Py_XINCREF, PyObject
from libc.stdint cimport int64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memset

from gridwords._kernels.core.runtime cimport address_of, prefetch

import numpy as np

cdef object UINT32 = np.dtype(np.uint32)


cdef extern from "Python.h":  # the list takes the string over, with no count of references
    PyObject* PyUnicode_DecodeUTF8(const char*, Py_ssize_t, const char*) except NULL
    int PyList_SetItem(list items, Py_ssize_t index, PyObject* item) except -1


cdef enum:
    FEW = 16  # strings that are quicker to sort by insertion
    MOST_KEPT = 1 << 19  # decoded strings; about 35 MB

cdef struct Range:  # strings that agree on their first `depth` bytes
    uint32_t start
    uint32_t count
    uint32_t depth


@cython.final
cdef class Strings(Arena):
    """Byte strings in one text, in which each, the last too, ends in a newline."""

    def __init__(self, bytes text not None):
        cdef const uint8_t* data = text
        cdef Py_ssize_t at, size = len(text), count = 0
        if size >= 0xFFFFFFFF or (size and data[size - 1] != NEWLINE):
            raise ValueError("the text must end in a newline and be under 4 GiB")
        for at in range(size):
            count += data[at] == NEWLINE
        cdef uint32_t* starts = <uint32_t*>self.zeros(count + 1, sizeof(uint32_t))
        self.text, self.data, self.starts, self.count = text, data, starts, count
        count = 1
        for at in range(size):
            starts[count] = at + 1
            count += data[at] == NEWLINE
        for at in range(self.count):
            self.longest = max(self.longest, length_at(self, at))

    def __dealloc__(self):
        cdef Py_ssize_t index
        for index in range(self.count if self.decoded else 0):
            Py_XDECREF(self.decoded[index])
        free(self.decoded)

    def __len__(self):
        return self.count

    def __getitem__(self, Py_ssize_t index):
        if not 0 <= index < self.count:
            raise IndexError(index)
        return string_at(self, index)[:length_at(self, index)]

    def decode(self, const uint32_t[:] indices):
        """The chosen strings, decoded. Those of a list that is not huge are kept for the next
        search: on a small board, making a word's `str` takes half as long as finding the word."""
        cdef Py_ssize_t at, last = indices.shape[0] - 1
        strings = PyList_New(last + 1)
        with cython.critical_section(self):
            if self.decoded == NULL and self.count <= MOST_KEPT:
                self.decoded = <PyObject**>calloc(self.count, sizeof(PyObject*))
            for at in range(last + 1):
                if self.decoded:
                    prefetch(self.decoded + indices[min(at + 48, last)])
                fetch_early(self, indices[min(at + 32, last)], indices[min(at + 16, last)])
                PyList_SetItem(strings, at, decoded_at(self, indices[at]))
        return strings

    def take(self, const uint32_t[::1] indices):
        """The chosen strings as new Strings."""
        cdef Py_ssize_t at, size = 0
        for at in range(indices.shape[0]):
            size += length_at(self, indices[at]) + 1
        text = PyBytes_FromStringAndSize(NULL, size)
        cdef char* out = PyBytes_AsString(text)
        for at in range(indices.shape[0]):
            size = length_at(self, indices[at]) + 1
            memcpy(out, string_at(self, indices[at]), size)
            out += size
        return Strings(text)

    def recoded(self, code):
        """The strings with each character replaced by its bytes in `code`."""
        cdef Strings parts = Strings(b"".join([part + b"\n" for part in code.values()]))
        cdef uint32_t[::1] part_of = np.zeros(max(map(ord, code), default=0) + 1, np.uint32)
        cdef const uint8_t* at = self.data
        cdef const uint8_t* part
        cdef Py_ssize_t size = 0
        cdef uint8_t[::1] out = np.empty(len(self.text) * parts.longest + 1, np.uint8)
        for number, character in enumerate(code):
            part_of[ord(character)] = number
        for _ in range(self.count):
            while at[0] != NEWLINE:
                part = string_at(parts, part_of[next_character(&at)])
                while part[0] != NEWLINE:
                    out[size] = part[0]
                    size, part = size + 1, part + 1
            out[size] = NEWLINE
            size, at = size + 1, at + 1
        return Strings((&out[0])[:size])

    def is_sorted(self, bint strictly):
        """Whether no string sorts before the one above it or, strictly, equals it."""
        cdef Py_ssize_t index
        for index in range(1, self.count):
            if compare(string_at(self, index), string_at(self, index - 1)) < strictly:
                return False
        return True

    def order(self):
        """The indices that sort the strings; equal strings keep their order."""
        order = np.arange(self.count, dtype=np.uint32)
        cdef uint32_t[::1] indices = order
        if not self.is_sorted(False):
            with nogil:
                sort_strings(self.data, self.starts, &indices[0], self.count)
        return order

    def equal(self, const uint32_t[::1] mine, Strings other not None, const uint32_t[::1] theirs):
        """Whether each of my chosen strings equals its counterpart in `other`."""
        same = np.empty(mine.shape[0], np.uint8)
        cdef uint8_t[::1] flags = same
        cdef Py_ssize_t at
        for at in range(mine.shape[0]):
            flags[at] = compare(string_at(self, mine[at]), string_at(other, theirs[at])) == 0
        return same.view(bool)

    def character_counts(self):
        """How often each code point stands in the text, indexed by code point."""
        cdef uint8_t highest = 0
        cdef Py_ssize_t index
        for index in range(self.starts[self.count]):
            highest = max(highest, self.data[index])
        size = 0x80 if highest < 0x80 else 0x800 if highest < 0xE0 else 0x10000
        tally = np.zeros(size if highest < 0xF0 else 0x110000, np.uint32)
        cdef uint32_t[::1] counts = tally
        cdef const uint8_t* at = self.data
        while at < self.data + self.starts[self.count]:
            counts[next_character(&at)] += 1
        return tally

    def alphabet(self):
        """The bytes that the strings have, in rising order."""
        cdef uint8_t is_used[256]
        cdef Py_ssize_t index
        memset(is_used, 0, 256)
        for index in range(self.starts[self.count]):
            is_used[self.data[index]] = True
        return bytes([index for index in range(256) if is_used[index] and index != NEWLINE])

    def sizes(self):
        """Each string's bytes."""
        array = np.empty(self.count, UINT32)
        cdef uint32_t* sizes = <uint32_t*>address_of(array)
        cdef Py_ssize_t index
        for index in range(self.count):
            sizes[index] = length_at(self, index)
        return array

    def sums(self, const int64_t[::1] weights):
        """Of each string's characters, given a weight for each code point up to their last."""
        cdef int64_t[::1] sums = np.zeros(self.count, np.int64)
        cdef const uint8_t* at = self.data
        cdef Py_ssize_t index
        for index in range(self.count):
            while at[0] != NEWLINE:
                sums[index] += weights[next_character(&at)]
            at += 1
        return sums.base


def plain_keys(list words not None, Py_ssize_t most_bytes, bint keeps_case):
    """The sorted text of a few words that need no folding and no check; else None."""
    cdef uint8_t letter, case_bit = 0x20 * keeps_case
    if not words:
        return None
    for word in words:
        if type(word) is not str or not 0 < len(<str>word) < most_bytes:
            return None
        most_bytes -= len(<str>word) + 1
        for letter in (<str>word).encode("ascii", "replace"):
            if not c"a" <= letter | case_bit <= c"z":
                return None
    return ("\n".join(sorted(set(words)) if len(words) > 1 else words) + "\n").encode()


cdef inline PyObject* decoded_at(Strings strings, uint32_t index) except NULL:
    """A new reference."""
    cdef PyObject* string = strings.decoded[index] if strings.decoded else NULL
    if string == NULL:
        string = PyUnicode_DecodeUTF8(
            <const char*>string_at(strings, index), length_at(strings, index), NULL
        )
        if strings.decoded == NULL:
            return string
        strings.decoded[index] = string
    Py_XINCREF(string)
    return string


cdef inline void fetch_early(Strings strings, uint32_t far, uint32_t near) noexcept:
    """Ask for what `decoded_at` will read: first for one string, and then for another."""
    if strings.decoded and strings.decoded[far]:
        prefetch(strings.decoded[far])
    else:
        prefetch(strings.starts + far)
    if not (strings.decoded and strings.decoded[near]):
        prefetch(string_at(strings, near))


cdef inline uint32_t next_character(const uint8_t** at) noexcept nogil:
    """Read one code point of valid UTF-8."""
    cdef uint32_t point = at[0][0]
    cdef int index, size = 1 + (point >= 0xC0) + (point >= 0xE0) + (point >= 0xF0)
    if size > 1:
        point &= 0x7F >> size
        for index in range(1, size):
            point = point << 6 | (at[0][index] & 0x3F)
    at[0] += size
    return point


cdef int sort_strings(
    const uint8_t* data, const uint32_t* starts, uint32_t* order, Py_ssize_t count
) except -1 nogil:
    """A stable radix sort, first byte first, in time linear in the text."""
    # Waiting ranges are disjoint and longer than FEW, which bounds their number.
    cdef Py_ssize_t index, waiting = 1, most = count // FEW + 1
    cdef Range* ranges = <Range*>malloc(most * sizeof(Range) + count * (sizeof(uint32_t) + 1))
    if ranges == NULL:
        raise MemoryError()
    cdef uint32_t* spare = <uint32_t*>(ranges + most)
    for index in range(count):
        order[index] = index
    ranges[0] = Range(0, count, 0)
    while waiting:
        waiting -= 1
        waiting += split_range(
            data, starts, order, ranges[waiting], spare, <uint8_t*>(spare + count), ranges + waiting
        )
    free(ranges)
    return 0


cdef int split_range(
    const uint8_t* data, const uint32_t* starts, uint32_t* order, Range whole,
    uint32_t* spare, uint8_t* labels, Range* parts,
) noexcept nogil:
    """Order a range by its next byte. Finish the short parts, and return the long ones."""
    cdef uint32_t ends[256]
    cdef uint32_t index, size, start = 0
    cdef int label, lowest = 255, highest = 0, count = 0
    data += whole.depth
    order += whole.start
    memset(ends, 0, sizeof(ends))
    for index in range(whole.count):
        spare[index] = order[index]
        label = labels[index] = data[starts[order[index]]]
        ends[label] += 1
        lowest, highest = min(lowest, label), max(highest, label)
    for label in range(lowest, highest + 1):
        ends[label], start = start, start + ends[label]
    for index in range(whole.count):
        order[ends[labels[index]]] = spare[index]
        ends[labels[index]] += 1
    start = 0
    for label in range(lowest, highest + 1):
        size = ends[label] - start
        if size > FEW and label != NEWLINE:
            parts[count] = Range(whole.start + start, size, whole.depth + 1)
            count += 1
        elif size > 1 and label != NEWLINE:
            insertion_sort(data + 1, starts, order + start, size)
        start = ends[label]
    return count


cdef void insertion_sort(
    const uint8_t* data, const uint32_t* starts, uint32_t* order, int count
) noexcept nogil:
    cdef int index, at
    cdef uint32_t string
    for index in range(1, count):
        string, at = order[index], index
        while at and compare(data + starts[order[at - 1]], data + starts[string]) > 0:
            order[at] = order[at - 1]
            at -= 1
        order[at] = string
