"""Remembers where the tracer has failed, and which earlier steps were in its way.

Many paths lead to the same letter on the same cell. If going on from there failed once, it fails
again as long as the steps to blame still stand, however the path has changed since.
"""

cimport cython

cdef enum:
    WIDEST = 16
    MOST_SLOT_BITS = 15


@cython.final
cdef class DeadEnds(Arena):
    """For one word. Steps are known by their depth, from 1."""

    def __init__(self, Py_ssize_t length, Py_ssize_t cells):
        while length >> self.shift >= 64 * WIDEST:
            self.shift += 1
        self.width = (length >> self.shift) // 64 + 1
        self.slot_bits = min(int(length * cells).bit_length(), MOST_SLOT_BITS)
        self.blamed = <uint64_t*>self.zeros((length + 1) * self.width, sizeof(uint64_t))
        self.serials = <uint64_t*>self.zeros(length + 1, sizeof(uint64_t))
        self.slots = <DeadEnd*>self.zeros(1 << self.slot_bits, sizeof(DeadEnd))
        self.slot_blame = <uint64_t*>self.empty(self.width << self.slot_bits, sizeof(uint64_t))

    cdef void enter(self, int depth, int relied_on) noexcept nogil:
        """Start a step, below which the search takes the first `relied_on` steps for granted."""
        cdef int word
        self.steps_taken += 1
        self.serials[depth] = self.steps_taken
        for word in range(self.width):
            self.blamed[depth * self.width + word] = first_steps(relied_on, self.shift, word)

    cdef void blame(self, int depth, int culprit) noexcept nogil:
        cdef int bit = (culprit - 1) >> self.shift
        self.blamed[depth * self.width + (bit >> 6)] |= <uint64_t>1 << (bit & 63)

    cdef void leave(self, int depth, uint32_t cell, uint32_t position) noexcept nogil:
        """Take back a step, and note it as a dead end if that is proven."""
        if depth <= self.unproven:
            self.unproven = depth - 1
            return
        cdef Py_ssize_t slot = self.slot(cell, position)
        cdef uint64_t steps
        cdef int word, last = 0
        for word in range(self.width):
            steps = self.blamed[depth * self.width + word]
            steps &= first_steps(depth - 1, self.shift, word)
            self.blamed[(depth - 1) * self.width + word] |= steps
            self.slot_blame[slot * self.width + word] = steps
            if steps:
                last = word
        steps, last = self.slot_blame[slot * self.width + last], 64 * last
        while steps:
            steps, last = steps >> 1, last + 1
        last = min(last << self.shift, depth - 1)
        self.slots[slot] = DeadEnd(cell, position, last, self.serials[last])

    cdef bint is_known(self, int depth, uint32_t cell, uint32_t position) noexcept nogil:
        """Whether the step after `depth` would be a dead end; if so, its blame passes on."""
        cdef Py_ssize_t word, slot = self.slot(cell, position)
        cdef DeadEnd known = self.slots[slot]
        if known.cell != cell or known.position != position:
            return False
        if known.depth > depth or self.serials[known.depth] != known.serial:
            return False
        for word in range(self.width):
            self.blamed[depth * self.width + word] |= self.slot_blame[slot * self.width + word]
        return True

    cdef inline Py_ssize_t slot(self, uint32_t cell, uint32_t position) noexcept nogil:
        return <uint32_t>(cell * 0x9E3779B1U + position * 0x85EBCA6BU) >> (32 - self.slot_bits)


cdef inline uint64_t first_steps(int count, int shift, int word) noexcept nogil:
    """One word of the set of the first `count` steps."""
    cdef int bits = ((count + (1 << shift) - 1) >> shift) - 64 * word
    return 0 if bits <= 0 else ~<uint64_t>0 >> (64 - min(bits, 64))
