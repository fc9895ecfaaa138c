cimport cython
from cpython.ref cimport PyObject
from libc.stdint cimport uint8_t, uint32_t

from gridwords._kernels.core.runtime cimport Arena

cdef enum:
    NEWLINE = 10  # below every byte of a word, so a prefix sorts first


@cython.final
cdef class Strings(Arena):
    cdef readonly bytes text
    cdef readonly Py_ssize_t longest  # in bytes
    cdef Py_ssize_t count
    cdef const uint8_t* data
    cdef uint32_t* starts  # count + 1 offsets into data
    cdef PyObject** decoded  # each one's `str`, once it has been asked for; NULL if none are kept


cdef inline const uint8_t* string_at(Strings strings, Py_ssize_t index) noexcept nogil:
    return strings.data + strings.starts[index]


cdef inline int length_at(Strings strings, Py_ssize_t index) noexcept nogil:
    return strings.starts[index + 1] - strings.starts[index] - 1


cdef inline int shared_length(const uint8_t* one, const uint8_t* other) noexcept nogil:
    cdef int length = 0
    while one[length] == other[length] and one[length] != NEWLINE:
        length += 1
    return length


cdef inline int compare(const uint8_t* one, const uint8_t* other) noexcept nogil:
    cdef int length = shared_length(one, other)
    return one[length] - other[length]


cdef int sort_strings(
    const uint8_t* data, const uint32_t* starts, uint32_t* order, Py_ssize_t count
) except -1 nogil
