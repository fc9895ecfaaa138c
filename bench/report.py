"""Makes the tables and the plot from what run.py measured."""

from publishing import ROOT, rounded, table
from solvers import SOLVERS

LETTERS = {"uniform": "uniform", "english": "English"}
VARIANTS = "gridwords portable", "gridwords AVX2", "gridwords, one call each"
LINE_JOBS = {"line_words": "`solve`", "line_counts": "`count`"}


def square(work):
    return f"{work['shape'][-1]:,}×{work['shape'][-1]:,}"


def board_name(work):
    return f"{square(work)} {LETTERS[work['letters']]}"


def milliseconds(work, run):
    return 1000 * run["search"]


def boards_a_second(work, run):
    return work["shape"][0] / run["search"]


def cells_of(work, names, figure):
    runs = work["runs"]
    return [rounded(figure(work, runs[name])) if name in runs else "" for name in names]


def solvers_in(results):
    return [name for name in SOLVERS if any(name in work["runs"] for work in results)]


def race(results, figure, total_name):
    """A row for each workload and a column for each solver, then the ratio and the answer."""
    names, rows = solvers_in(results), []
    for work in results:
        ours = work["runs"]["gridwords"]
        ratio = work["runs"]["textbook C"]["search"] / ours["search"]
        cells = cells_of(work, names, figure)
        rows.append([board_name(work), *cells, f"{ratio:.1f}", f"{ours['total']:,}"])
    return table(["board", *names, "times C", total_name], rows)


def lines(results):
    names, rows = solvers_in(results), []
    for work in results:
        cells, total = cells_of(work, names, milliseconds), work["runs"]["gridwords"]["total"]
        words = f"{work['words']:,}" + " in `acgt`" * (work["letters"] == "acgt")
        rows.append([LINE_JOBS[work["job"]], words, *cells, f"{total:,}"])
    cutting = rounded(1000 * min(work["runs"]["hyperscan"]["prepare"] for work in results))
    note = f"Cutting the board into lines takes them {cutting} ms more, at best."
    return table(["job", "list", *names, "answer"], rows) + "\n\n" + note


def memory(results):
    names = [name for name in solvers_in(results) if name not in VARIANTS]
    rows = [[board_name(w), *cells_of(w, names, lambda _, run: run["megabytes"])] for w in results]
    return table(["board", *names], rows)


def building(results):
    """The least time for the whole list."""
    whole = [work for work in results if work["words"] == max(w["words"] for w in results)]
    names = [name for name in solvers_in(whole) if name not in VARIANTS]
    loads = [min(w["runs"][name]["load"] for w in whole if name in w["runs"]) for name in names]
    return table(["", *names], [["milliseconds", *(rounded(1000 * load) for load in loads)]])


def headline(boards, batches):
    names = "gridwords", "textbook C", "pure Python"
    rows = [
        [f"{square(work)}, seconds", *cells_of(work, names, lambda _, run: run["search"])]
        for work in boards[1:]
    ]
    rows += [
        [f"{square(work)} boards scored per second", *cells_of(work, names, boards_a_second)]
        for work in batches[:1]
    ]
    return table(["job", *names], rows)


def select(results, jobs, letters=LETTERS):
    return [work for work in results if work["job"] in jobs and work["letters"] in letters]


def tables(results):
    english = select(results, ["words"], ["english"])
    return {
        "headline": headline(english, select(results, ["scores"], ["english"])),
        "solving": race(select(results, ["words"]), milliseconds, "words"),
        "scoring": race(select(results, ["scores"]), boards_a_second, "total score"),
        "counting": race(select(results, ["counts"]), milliseconds, "paths"),
        "lines": lines(select(results, LINE_JOBS, ["english", "acgt"])),
        "memory": memory(english),
        "building": building(results),
    }


def plot(results):
    from gridwords._render.plotting import figure_saved_to
    from gridwords._render.time_plots import Time, draw_lines

    path = ROOT / "docs" / "speed.png"
    with open(path, "wb") as file, figure_saved_to(file, "png", (9, 3.4)) as figure:
        for axes, letters in zip(figure.subplots(1, 2, sharey=True), LETTERS, strict=True):
            boards = select(results, ["words"], [letters])
            times = {name: [] for name in solvers_in(boards)}
            for work in boards:
                for name, run in work["runs"].items():
                    times[name].append(Time(square(work), work["shape"][0] ** 2, run["search"]))
            draw_lines(axes, times)
            axes.set_title(f"{LETTERS[letters]} letters")
        figure.axes[0].get_legend().remove()
