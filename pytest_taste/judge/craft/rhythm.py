"""Equal gaps say that items are equals. Uneven ones suggest groups that are not there."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from pytest_taste import thresholds as limit
from pytest_taste.compare.pair import Pair, path_between
from pytest_taste.compare.properties import SPACING
from pytest_taste.judge.craft.layout import Gap, kept_gaps, place_of
from pytest_taste.results import Change
from pytest_taste.rules import Fault, measure


@measure("rhythm", causes=SPACING)
def rhythm(pair: Pair) -> Iterator[Fault]:
    """Repeated items that were evenly spaced and no longer are."""
    series = defaultdict(list)
    for gap in kept_gaps(pair):
        if gap.is_clear:
            series[gap.axis, *(place_of(block.node) for block in gap.was), round(gap.before / 2)].append(gap)
    for gaps in series.values():
        sizes = sorted(gap.after for gap in gaps)
        is_uneven = sizes[-1] - sizes[0] > max(limit.UNEVEN_GAP, gaps[0].before * limit.UNEVEN_GAP_SHARE)
        # The same change to every gap is a restyle, even where longer text then makes them differ.
        if is_uneven and len({spacing_changes(pair, gap) for gap in gaps}) > 1:
            usual = median([*sizes, gaps[0].before])
            first, second = max(gaps, key=lambda gap: abs(gap.after - usual)).nodes
            before, after = f"{gaps[0].before:.0f} px", f"{sizes[0]:.0f} to {sizes[-1]:.0f} px"
            sentence = f"The gaps around {second.title} and its like were all {before} and now run from {after}"
            yield Fault(second, sentence, others=(first,), before=before, after=after)


def spacing_changes(pair: Pair, gap: Gap) -> frozenset[Change]:
    return pair.changes_among(path_between(*gap.nodes), SPACING | {"height", "min-height"})
