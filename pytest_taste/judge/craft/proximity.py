"""A reader takes a heading or a label to belong to whatever it is nearest to."""

from collections.abc import Iterator

from pytest_taste import thresholds as limit
from pytest_taste.compare.pair import Pair
from pytest_taste.compare.properties import SPACING
from pytest_taste.judge.craft.layout import kept_gaps
from pytest_taste.judge.craft.rhythm import spacing_changes
from pytest_taste.rules import Fault, measure


@measure("proximity", causes=SPACING)
def proximity(pair: Pair) -> Iterator[Fault]:
    """A heading or label that has drifted from what it heads, towards what comes before."""
    gaps = [gap for gap in kept_gaps(pair) if gap.axis == "down" and gap.is_clear]
    gaps_above = {gap.now[1]: gap for gap in gaps}
    for below in gaps:
        head, body = below.now
        if head.form != "text" or not any(n.role == "heading" or n.tag == "label" for n in (head.node, head.lead)):
            continue
        above = gaps_above.get(head)
        if above and above.now[0].form == "text":
            lean, lean_before = below.after - above.after, below.before - above.before
            is_adrift = below.after > above.after * limit.DETACHED_RATIO + limit.DETACHED
            is_adrift &= lean_before < limit.DETACHED and lean - lean_before > 2 * limit.DETACHED
        else:
            is_adrift = below.after > max(below.before * limit.HOLE_GROWTH, below.before + 3 * limit.DETACHED)
        if is_adrift and (spacing_changes(pair, below) or (above and spacing_changes(pair, above))):
            sentence = f"{head.node.title} has drifted from what it heads: {below.after:.0f} px now lie between them"
            before, after = f"{below.before:.0f} px", f"{below.after:.0f} px"
            yield Fault(head.node, sentence, others=(body.node,), before=before, after=after)
