"""The HTML page, in headless Chromium where there is one."""

import importlib.util
import os
import re
import shutil

import pytest

import gridwords as gw
from gridwords._render import page as page_module


@pytest.fixture(scope="module")
def browser():
    if not ((chromium := shutil.which("chromium")) and importlib.util.find_spec("playwright")):
        give_up = pytest.fail if os.environ.get("GRIDWORDS_TEST_BROWSER") else pytest.skip
        give_up("the browser tests need chromium and playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def show(browser, cli, tmp_path):
    """Opens the page of a command; it may raise no error and ask for no other file."""
    page, faults, file = browser.new_page(), [], tmp_path / "page.html"
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))

    def show(board, words, *options):
        (tmp_path / "words").write_text("\n".join([*words, ""]), encoding="utf-8")
        assert cli("solve", board, "--words", "words", "-o", file, *options).status == 0
        page.goto(file.as_uri())
        return page

    yield show
    page.close()
    assert faults == []


def drawn(page):
    return page.locator("polyline.path").get_attribute("points").split()[1:]


@pytest.mark.parametrize("action", ["hover", "click", "focus"])
def test_choosing_a_word_draws_its_path(show, action):
    page = show("ca/st", ["cat", "cats"])
    getattr(page.locator("#words button").last, action)()
    assert drawn(page) == ["50,50", "150,50", "150,150"]


def test_filter_and_tab(show):
    page = show("ca/st", ["cat", "cats", "sat"])
    page.fill("#filter", "SA")
    page.keyboard.press("Tab")
    assert page.locator("#words li").all_text_contents() == ["sat1"]
    assert drawn(page)[0] == "50,150"


def test_straight_rules_print_an_answer_key(show):
    page = show("cat/oxo/wxp", ["cat", "cow", "top"], "--rules", "word-search")
    page.emulate_media(media="print")
    assert page.locator("polyline.key").count() == 3
    assert not page.locator("#filter").is_visible()


@pytest.mark.parametrize("embedded", [0, 1_000_000])
def test_huge_board_shows_the_part_around_the_path(show, embedded, monkeypatch):
    monkeypatch.setattr(page_module, "EMBEDDED_CELLS", embedded)
    page = show("/".join(["x" * 100] * 99 + ["x" * 97 + "cat"]), ["cat"])
    assert page.locator("rect").count() == 16 * 16
    assert "cat" in page.locator("svg").text_content()
    assert "Rows 85 to 100" in page.locator("#caption").text_content()


def test_markup_stays_text(show):
    page = show("<img> <!--<script>/$a b", ["<img><!--<script>$a"])
    assert page.locator("#words li").all_text_contents() == ["<img><!--<script>$a11"]
    assert page.locator("img").count() == 0


def test_notebook_views_are_escaped_and_cut():
    view = gw.solve([["<b>", "at"]], ["<b>at"])._repr_html_()
    assert "&quot;\\u003cb&gt;at&quot;" in view and "<script" not in view and "$" not in view
    board = gw.random_board(40, 40, seed=1)
    assert "the first 2,000 are shown" in gw.solve(board)._repr_html_()
    assert board._repr_html_().count("<td") == 400


def test_bonus_cells_and_the_order_by_points(show):
    page = show("ca/st", ["act", "sac"], "--rules", "ruzzle", "--bonuses", ". ./dw .")
    assert page.locator("text.bonus").all_text_contents() == ["DW"]
    assert page.locator("rect.dw").count() == 1
    page.check("#by-points")
    assert page.locator("#words button").all_text_contents() == ["sac12", "act6"]


def test_rare_words_come_last(browser, cli, tmp_path):
    cli("solve", "arm/bes/nim", "-o", "page.html")
    (page := browser.new_page()).goto((tmp_path / "page.html").as_uri())
    assert page.locator("li.rare").first.text_content() == "minbars5"
    assert (
        page.locator("li.rare ~ li:not(.rare)").count() == 0 < page.locator("li:not(.rare)").count()
    )


@pytest.mark.parametrize("count, rules", [(5, "snake"), (150, "word-search")])
def test_a_puzzle_prints_on_two_sheets_and_its_title_stays_text(
    browser, cli, tmp_path, count, rules
):
    clues = gw.Trie.english("basic").complete("")[100::200][:count]
    cli("make", *clues, "--rules", rules, "--seed", 1, "--title", "<i>$x", "-o", "page.html")
    (page := browser.new_page()).goto((tmp_path / "page.html").as_uri())
    sheet = page.locator("svg").first
    texts = sheet.locator("text").all_text_contents()
    assert texts[1] == "<i>$x" and texts[-count:] == clues
    assert sheet.locator("polyline").count() == 2  # the line for a name, and the frame
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_a_faulty_puzzle_shows_its_faults_and_a_hebrew_one_starts_on_the_right():
    fragment = gw.check("שלום/", ["שלום", "<b>"])._repr_html_()
    assert "<b>missing:</b> <bdi>&lt;b&gt;</bdi>" in fragment
    assert re.search(r'<text x="38.00"[^>]*>ש', fragment)


def test_a_swapped_cell_shows_both_letters(show):
    page = show("ca/st", ["cart"], "--swaps", 1)
    page.locator("#words button").click()
    assert page.locator("text.replaced").text_content() == "s"
    assert page.locator("rect.swapped").count() == 1
    assert "Swap row 2, column 1 to r." in page.locator("#caption").text_content()
