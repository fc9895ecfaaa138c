"""What every kernel needs: memory, a way to be stopped, and the instruction set."""

cimport cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.string cimport memset

import os
import threading

import numpy as np

cdef enum:
    STEPS_BETWEEN_POLLS = 1 << 20
    HUGE_PAGE = 1 << 21
    SHIFT = 5 * 64  # bytes; an odd number of cache lines
    SMALL_BLOCK = 1 << 12  # bytes; a `bytes` is several times as quick to make as an array

FORMS = "off", "neon", "avx2", "avx512"  # as `Form` in simd.h
WIDEST_FORM = os.environ.get("GRIDWORDS_SIMD", "").lower() or FORMS[3]


def use_form(name):
    """Use the widest form of the vector code that is no wider than that one, and name it."""
    global simd
    simd = widest_simd(FORMS.index(name))
    return simd.name.decode()


INSTRUCTION_SET = use_form(WIDEST_FORM if WIDEST_FORM in FORMS else "off")  # searches refuse that


cdef void* address_of(array) except NULL:
    """Where a contiguous array's data lies, for as long as the array lives."""
    cdef Py_buffer view
    PyObject_GetBuffer(array, &view, PyBUF_SIMPLE)
    cdef void* address = view.buf
    PyBuffer_Release(&view)
    return address


cdef class Arena:
    """Owns the arrays that a subclass's raw pointers lead into."""

    def __cinit__(self):
        self.arrays = []

    cdef void* empty(self, Py_ssize_t count, Py_ssize_t size) except NULL:
        if count * size < SMALL_BLOCK:
            return self.zeros(count, size)
        # Large arrays all start at the same place in a page. Two that are written side by side
        # may then push each other out of the cache at every store, so each is shifted.
        cdef Py_ssize_t shift = len(self.arrays) % 12 * SHIFT
        return <char*>self.keep(np.empty(shift + count * size, np.uint8)) + shift

    cdef void* huge(self, Py_ssize_t count, Py_ssize_t size) except NULL:
        """As `empty`, for random access: on huge pages, which numpy asks for from 4 MB up."""
        cdef size_t pages = (count * size + HUGE_PAGE // 2) // HUGE_PAGE
        if pages == 0:
            return self.empty(count, size)
        return <void*>((<size_t>self.empty(pages + 2, HUGE_PAGE) | (HUGE_PAGE - 1)) + 1)

    cdef void* zeros(self, Py_ssize_t count, Py_ssize_t size) except NULL:
        if count * size >= SMALL_BLOCK:
            return self.keep(np.zeros(count * size, np.uint8))
        block = PyBytes_FromStringAndSize(NULL, max(count * size, 1))
        self.arrays.append(block)
        return memset(PyBytes_AsString(block), 0, count * size)

    cdef void* keep(self, array) except NULL:
        self.arrays.append(array)
        return address_of(array)


class ThreadState(threading.local):
    flag = None


cdef object this_thread = ThreadState()


@cython.final
cdef class StopFlag:
    """For threads whose caller watches the clock and Ctrl-C. Until it is set, their kernels need
    not take the GIL to check."""

    def cover_this_thread(self):
        this_thread.flag = self

    def set(self):
        self.is_set = True


@cython.final
cdef class StopCheck:
    """Lets Ctrl-C, or whatever `check` raises, end one thread's search every few milliseconds."""

    def __init__(self, check):
        self.check, self.flag = check, this_thread.flag
        self.credit = STEPS_BETWEEN_POLLS

    cdef int poll(self) except -1 nogil:
        self.credit = STEPS_BETWEEN_POLLS
        if self.flag is not None and not self.flag.is_set:
            return 0
        with gil:
            PyErr_CheckSignals()
            self.check()
        return 0
