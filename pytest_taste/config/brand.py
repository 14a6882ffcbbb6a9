"""What taste.yaml can say about the brand."""

from pydantic import Field

from pytest_taste.config.values import Text
from pytest_taste.records import Record

LOCK_FILE = "taste-brand.yaml"
TOKEN_RULE, FIDELITY_RULE = "off-token", "fidelity"


class BrandSettings(Record):
    min_fidelity: float | None = Field(
        default=None, ge=0, le=1, description="A page that falls below it fails `gates`. Needs the lock's `profile`."
    )
    catalogue: Text = Field(default="brands", description="The folder of your own catalogue entries.")
    slop: bool = Field(default=True, description="Measure the slop signal, and offer it to the vision judges.")
