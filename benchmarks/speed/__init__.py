"""How long pytest-taste takes, and how that grows."""
