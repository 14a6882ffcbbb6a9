"""Which models share a lineage, and so a taste."""

import re

_FAMILIES = {
    "openai": r"openai|chatgpt|gpt|codex|o\d\b",
    "anthropic": r"anthropic|claude|opus|sonnet|haiku",
    "google": r"google|gemini|gemma|paligemma",
    "meta": r"meta\b|llama",
    "alibaba": r"alibaba|qwen|qvq",
    "mistral": r"mistral|pixtral|ministral|magistral|devstral",
    "xai": r"x-?ai\b|grok",
    "microsoft": r"microsoft|phi-?\d",
    "amazon": r"amazon|nova\b",
}


def family_of(name: str) -> str:
    """From a model's, a vendor's or a coding tool's name. An unknown model is named by its first word."""
    # The last part comes first: the ones before it may name only a host, as in openai/qwen3-vl.
    parts = name.lower().replace("_", "-").split("/")[::-1]
    for part in parts:
        for family, pattern in _FAMILIES.items():
            if re.search(rf"\b(?:{pattern})", part):
                return family
    first_word = re.match(r"[^\W\d]{3,}", parts[0])
    return first_word[0] if first_word else parts[0]
