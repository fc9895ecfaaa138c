"""Solvers' times: against the cells for boards that differ in size, and as bars for the others."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from gridwords._base.text import printable
from gridwords._render.plotting import figure_saved_to

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MARKERS = "osD^v<>"


class Time(NamedTuple):
    case: str
    cells: int | None  # None for a case that is known by its name
    seconds: float | None
    remark: str = ""  # stands in the place of missing seconds


Times = Mapping[str, list[Time]]  # by solver


def write_times(file: BinaryIO, kind: str, times: Times) -> None:
    sized = {solver: [t for t in own if t.cells] for solver, own in times.items()}
    named = {solver: [t for t in own if not t.cells] for solver, own in times.items()}
    bars = sum(map(len, named.values()))
    panels = [(draw_lines, sized, 3.6)] * any(sized.values())
    panels += [(_draw_bars, named, min(1 + 0.2 * bars, 100))] * (bars > 0)
    heights = [height for _, _, height in panels]
    with figure_saved_to(file, kind, (8, sum(heights))) as figure:
        column = figure.subplots(len(panels), squeeze=False, height_ratios=heights)[:, 0]
        for axes, (draw, some, _) in zip(column, panels, strict=True):
            draw(axes, some)


def draw_lines(axes: "Axes", times: Times) -> None:
    """The remark of a run without a time stands above the plot."""
    lines = []
    for number, own in enumerate(times.values()):
        points = sorted((time.cells, time.seconds) for time in own if time.cells and time.seconds)
        x, y = [cells for cells, _ in points], [seconds for _, seconds in points]
        marker = _MARKERS[number % len(_MARKERS)]
        lines += axes.plot(x, y, color=f"C{number}", marker=marker, markersize=4)
        for time in own:
            if not time.seconds:
                place, above = (time.cells or 0, 1.03 + 0.05 * number), axes.get_xaxis_transform()
                axes.text(
                    *place, time.remark, color=f"C{number}", ha="center", transform=above, size=8
                )
                axes.update_datalim([place], updatey=False)
    axes.set(xscale="log", yscale="log", xlabel="cells", ylabel="seconds")
    axes.autoscale_view()
    axes.grid(alpha=0.25)
    axes.legend(lines, map(_label, times), frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _draw_bars(axes: "Axes", times: Times) -> None:
    cases = list(dict.fromkeys(time.case for own in times.values() for time in own))
    known = [time.seconds for own in times.values() for time in own if time.seconds] or [1]
    least, height, groups = min(known) / 3, 0.8 / len(times), []
    for number, own in enumerate(times.values()):
        places = [cases.index(time.case) - 0.4 + (number + 0.5) * height for time in own]
        widths = [(time.seconds or least) - least for time in own]
        groups.append(axes.barh(places, widths, height, least, color=f"C{number}"))
        labels = [f"{time.seconds:.2g}" if time.seconds else time.remark for time in own]
        axes.bar_label(groups[-1], labels, padding=3, color=f"C{number}", size=8)
    axes.set(xscale="log", xlabel="seconds", xlim=(least, 5 * max(known)))
    axes.set_yticks(range(len(cases)), list(map(_label, cases)))
    axes.invert_yaxis()
    axes.legend(groups, map(_label, times), frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _label(text: str) -> str:
    """Between two plain dollar signs, matplotlib would read a formula."""
    return printable(text).replace("$", r"\$")
