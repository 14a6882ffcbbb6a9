from collections.abc import Iterator

from pytest_taste.compare.view import View
from pytest_taste.rules import Fault, gate


@gate("axe", causes=frozenset())
def axe(view: View) -> Iterator[Fault]:
    """A serious or critical violation of WCAG 2.1 A or AA, as axe-core finds them."""
    for violation in view.render.violations:
        node = view.scene.nodes[violation.node]
        yield Fault(
            node,
            f"{node.title} breaks an accessibility rule: {violation.help}",
            detail=violation.rule,
            severity="critical" if violation.critical else None,
        )
