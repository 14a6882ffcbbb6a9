"""Every number that decides a verdict. Lengths are CSS pixels; colour distances and chroma are in Oklab."""

# An old fault fails when its amount grows by this factor, or by the larger one where content alone can move it.
CLEARLY_WORSE = 1.2
CLEARLY_WORSE_WHEN_NOISY = 1.6

# Contrast and target size: WCAG 2.2, level AA.
CONTRAST = 4.5
CONTRAST_OF_LARGE_TEXT = 3.0
LARGE_TEXT = 24
LARGE_BOLD_TEXT = 18.66
BOLD = 600
UNREADABLE = 1.5
TARGET_SIZE = 24
FOCUS_PIXELS = 6
FAINT_FOCUS_LEVELS = 24  # of 255, in the channel that changed most

# Layout faults.
CUT_HEIGHT_SHARE = 0.2  # of a line's letters
CUT_WIDTH_EMS = 0.4
OVERLAP_HEIGHT_SHARE = 0.2
OVERLAP_WIDTH_EMS = 0.35
WATERMARK_SIZE_RATIO = 3.5
COVERED_EMS = 1.0
VEIL_SHARE = 0.9  # of the viewport
SPILL = 5
SIDEWAYS_SCROLL = 3
HOVER_SHIFT = 2
LONGEST_ORDINARY_WORD = 16
LIGATURE_EMS = 1.3  # a word no wider than this is drawn as an icon
DISTORTION = 1.12
BLANK_SHARE = 0.15  # of the champion's text that is left

# Alignment. Layout rounds to well under a pixel, and a few pixels off is where it starts to look like a mistake.
ALIGNED = 1.1
MISALIGNED = 3.5
NEAR_MISS = 40  # further off than this, a block may have been laid out anew
GROUP_DEPTH = 2  # elements between a block and the container that it shares with its group
COLUMN_HEAD = 48  # the part of a column that is read as level with the next one
RAGGED_EDGE = 16

# Spacing.
UNEVEN_GAP = 5
UNEVEN_GAP_SHARE = 0.25
VISIBLE_GAP = 6
TOUCHING = 4
STRIPPED_SHARE = 0.15  # of generous padding, up to twice `TOUCHING`
COLLAPSED_SHARE = 0.25
SECTION_GAP = 40
HOLE_GROWTH = 2.5
HOLE = 56  # added, beyond that growth
DETACHED_RATIO = 1.3
DETACHED = 8
LOPSIDED_RATIO = 2.5
LOPSIDED = 12

# Hierarchy. Prominence is font size, a little more for bold.
BOLD_PROMINENCE = 1.15
TAG_HEIGHT = 28  # a filled link lower than this labels things, and is no main action
STANDS_OUT = 1.2
FLAT = 1.08
FADED_SHARE = 0.45
OUTSIZED = 1.7
FILLED_DISTANCE = 0.12
RIVAL_SHARE = 0.7
SHRUNK_AREA = 0.45

# Type.
PARAGRAPH = 70  # characters
LABEL = 30
TIGHT_LEADING = 1.16
TIGHT_DISPLAY_LEADING = 0.92
LOOSE_LEADING = 2.2
LEADING_CHANGE = 0.15
LONG_LINE = 100  # characters
SHORT_LINE = 24
LINE_CHANGE = 1.3
TINY_TEXT = 11
SMALL_PARAGRAPH = 12.5
SHRUNK_TEXT = 0.85
TIGHT_TRACKING = -0.055  # ems
LOOSE_TRACKING = 0.09
LOOSE_PHRASE_TRACKING = 0.15
LOOSE_LABEL_TRACKING = 0.28
RIVERS = 45  # characters; justified lines shorter than this are full of gaps
LOOSE_WORDS = 0.4
NEW_SIZES = 3

# Colour.
SAME_COLOUR = 0.012
OTHER_COLOUR = 0.06
ACCENT_CHROMA = 0.06
VIVID_CHROMA = 0.15
NEON_CHROMA = 0.24
DEEP_NEON_CHROMA = 0.3  # sRGB holds its most colourful shades among the dark blues and violets
DEEP_LIGHTNESS = 0.55
SAME_HUE = 28  # degrees
REPLACED_SHARE = 0.6
BANNER_AREA = 20_000

# Consistency between repeated components.
OTHER_SIZE_RATIO = 1.09
OTHER_WEIGHT = 200
OTHER_LEADING = 0.2
OTHER_RADIUS = 3.5
OTHER_BORDER = 0.9
OTHER_SPACE = 5
OTHER_EXTENT_RATIO = 1.15
OTHER_OPACITY = 0.2
ODD_ONE_OUT_SHARE = 0.34

# Decoration. Contrast is against the ground that it lies on.
HEAVY_FRAME = 3
ORNATE_FRAME = 2
HARSH_SHADOW = 5
HARSH_CONTRAST = 3.5
SMEAR_CONTRAST = 1.8  # of a shadow behind letters
BEVEL = 4

# Balance.
ICON = 72
SHRUNK_PICTURE = 0.55
OFF_CENTRE_SHARE = 0.12
STRANDED_SHARE = 0.62
PHONE = 480
SQUEEZED_SHARE = 0.68  # of a phone's width
SQUEEZED_BY = 0.85
VOID = 200
