import numpy as np
import oracle
import pytest

import gridwords as gw

WORDS = ["comet", "orbit", "planet", "eclipse", "galaxy", "nebula", "sun", "sunset"]


@pytest.mark.parametrize(
    "level, rules, directions",
    [
        ("easy", "word-search", "e s"),
        ("medium", "word-search", "e s se ne"),
        ("medium", "snake", "e s"),
    ],
)
def test_a_level_chooses_the_directions(level, rules, directions):
    puzzle = gw.make(WORDS, rules=rules, level=level, seed=1)
    assert puzzle.ok and puzzle.rules == gw.Rules.preset(rules, directions=directions)


@pytest.mark.parametrize("seed", range(10))
def test_an_easy_puzzle_spells_nothing_rude_backward_either(seed):
    board = gw.make(["siesta", "states", "tissue"], 14, level="easy", seed=seed).board
    assert not gw.check(board, ["siesta", "states", "tissue"]).unwanted


@pytest.mark.parametrize("rules", ["word-search", "snake"])
@pytest.mark.parametrize("seed", range(5))
def test_expert_has_false_starts_and_keeps_the_message(rules, seed):
    puzzle = gw.make(WORDS, rules=rules, level="expert", message="Well done", seed=seed)
    grid = puzzle.board.tolist()
    starts = [oracle.all_paths(grid, word[:3], puzzle.rules) for word in WORDS[:6]]
    assert sum(len(paths) > 1 for paths in starts) >= 4
    assert puzzle.ok and puzzle.leftover.startswith("welldone")


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"level": "tricky"}, "easy, medium"),
        ({"level": "easy", "rules": gw.Rules(directions="e")}, "leave one out"),
        ({"level": "expert", "rules": "strands"}, "no filler"),
    ],
)
def test_bad_levels(options, cause):
    with pytest.raises(gw.InputError, match=cause):
        gw.make(WORDS, **options)


def open_cells(*arguments, **options):
    return np.array(gw.make(["ab"], *arguments, seed=1, **options).board) != "."


def test_a_drawn_mask_is_scaled_up_and_down():
    large = open_cells(4, 6, mask="#../###")
    assert np.array_equal(large, np.kron([[1, 0, 0], [1, 1, 1]], np.ones((2, 2))))
    assert open_cells(2, 3, mask=large).tolist() == [[True, False, False], [True] * 3]


def test_a_star_has_five_points():
    star = open_cells(21, mask="star")
    assert np.array_equal(star, star[:, ::-1]) and star[0, 10] and star[7, 0] and star[20, 4]
    assert not (star[0, 0] or star[20, 10] or star[14, 1])


@pytest.mark.parametrize(
    "mode, name", [("RGB", "a.JPG"), ("RGBA", "a.png"), ("P", "a.gif"), ("I;16", "a.png")]
)
def test_the_dark_and_opaque_part_of_a_picture_is_open(mode, name, tmp_path):
    image = pytest.importorskip("PIL.Image")
    grey = np.full((40, 80), 230, np.uint8)
    grey[:, :40] = 30
    picture = image.fromarray(grey * np.uint16(257)) if mode == "I;16" else image.fromarray(grey)
    if mode == "RGBA":  # black all over, as many a logo is
        picture = image.fromarray(np.dstack([grey * 0] * 3 + [255 - grey]))
    picture.convert(mode).save(tmp_path / name)
    assert open_cells(2, 4, mask=tmp_path / name).tolist() == [[True, True, False, False]] * 2
    rows, columns = gw.make(WORDS, mask=tmp_path / name, seed=1).board.shape
    assert abs(columns - 2 * rows) <= 1


def test_a_picture_that_is_no_mask(tmp_path):
    pytest.importorskip("PIL.Image").new("RGB", (9, 9), "yellow").save(tmp_path / "pale.png")
    (tmp_path / "text.png").write_text("###")
    for name, cause in ("pale.png", "no dark part"), ("text.png", "cannot be read"):
        with pytest.raises(gw.InputError, match=cause):
            gw.make(WORDS, mask=tmp_path / name)


def test_a_chosen_size_grows_until_the_words_fit_the_mask():
    words = ["negligees", "overgrow", "kindlier"]
    assert all(gw.make(words, mask="donut", level="easy", seed=seed).ok for seed in range(5))
