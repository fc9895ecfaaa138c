from hypothesis import given
from hypothesis import strategies as st

from gridwords._search.symbols import SymbolCode


@given(st.integers(0, 1200), st.randoms(use_true_random=True))
def test_code_keeps_order_in_32_labels_and_no_code_starts_another(size, rng):
    counts = {chr(0x4E00 + number): int(rng.paretovariate(0.5)) for number in range(size)}
    codes = list(map(SymbolCode(counts).__getitem__, counts))
    assert codes == sorted(codes) and len(set(b"".join(codes))) <= 32
    assert not any(map(bytes.startswith, codes[1:], codes))


def test_only_rare_letters_get_more_than_one_label():
    counts = dict.fromkeys("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", 1000) | {"щ": 9, "ъ": 1}
    assert {letter for letter, code in SymbolCode(counts).items() if len(code) > 1} == {"щ", "ъ"}
