"""The numbers that decide a verdict. Lengths are CSS pixels; colour distances and chroma are in Oklab."""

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
UNSEEN_FOCUS_LEVELS = 2

# Layout faults.
CUT_HEIGHT_SHARE = 0.2  # of a line's letters
CUT_WIDTH_EMS = 0.4
OPEN_BOX = 6  # a box lower than this is closed, not short
FADED_OUT = 0.1  # opacity
OVERLAP_HEIGHT_SHARE = 0.2
OVERLAP_WIDTH_EMS = 0.35
WATERMARK_SIZE_RATIO = 3.5
WATERMARK_OPACITY = 0.15
STUCK_SHARE = 1 / 3  # of the viewport, from the top: scrolling cannot bring this part clear of a pinned bar
COVERED_EMS = 1.0
VEIL_SHARE = 0.9  # of the viewport
SPILL = 5
SIDEWAYS_SCROLL = 3
HOVER_SHIFT = 2
LONGEST_ORDINARY_WORD = 16
LIGATURE_EMS = 1.3  # a word no wider than this is drawn as an icon
DISTORTION = 1.12
SMALLEST_PICTURE = 16
BLANK_SHARE = 0.15  # of the champion's text that is left
ENOUGH_TEXT = 200  # characters, for that share to mean something

# Alignment. Layout rounds to well under a pixel, and a few pixels off is where it starts to look like a mistake.
ALIGNED = 1.1
MISALIGNED = 3.5
NEAR_MISS = 40  # further off than this, a block may have been laid out anew
GROUP_DEPTH = 2  # elements between a block and the container that it shares with its group
COLUMN_HEAD = 48  # the part of a column that is read as level with the next one
RAGGED_EDGE = 16
SAME_ROW_SHARE = 0.35  # of a line's height, between the middles of two pieces of one row
LEVEL_SHARE = 0.6  # of the lower one's height: blocks that share this much stand side by side

# Spacing.
UNEVEN_GAP = 5
UNEVEN_GAP_SHARE = 0.25
VISIBLE_GAP = 6
TOUCHING = 4
COLLISION = 6
CLOSED_SHARE = 0.4  # of a gap that is left
LOST_PADDING_SHARE = 0.3  # likewise
STRIPPED_SHARE = 0.15  # of generous padding, up to twice `TOUCHING`
COLLAPSED_SHARE = 0.25
SECTION_GAP = 40
HOLE_GROWTH = 2.5
HOLE = 56  # added, beyond that growth
VAST_HOLE = 224  # added to a gap of any size
HOLLOW_GROWTH = 2
HOLLOW = 39  # added, beyond that growth
HOLLOW_SHARE = 0.8  # of the content's height
DETACHED_RATIO = 1.3
DETACHED = 8
LOPSIDED_RATIO = 2.5
LOPSIDED = 12

# Hierarchy. Prominence is font size, a little more for bold.
BOLD_PROMINENCE = 1.15
TAG_HEIGHT = 28  # a filled link lower than this labels things, and is no main action
STANDS_OUT = 1.2
TOWERS = 2
FLAT = 1.08
FADED_SHARE = 0.45  # of a heading's old contrast
FAINTER_SHARE = 0.7  # of its text's contrast
OUTSIZED = 1.7
OUTSIZED_TITLE = 1.95
OUTSIZED_PICTURE = 2.04
FILLED_DISTANCE = 0.12
RIVAL_SHARE = 0.7
SHRUNK_AREA = 0.45
SHRUNK_HEIGHT = 0.75
LONGEST_ACTION = 60  # characters; a filled link with more is a card
LOUD_CROWD = 3  # links that become filled buttons together

# Type.
PARAGRAPH = 70  # characters
LABEL = 30
DISPLAY_TEXT = 20.66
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
NEW_SIZES_SHARE = 1 / 3

# Colour.
SAME_COLOUR = 0.012
PLAINLY_OTHER_COLOUR = 0.024
OTHER_COLOUR = 0.06
WASH_ALPHA = 0.4  # a colour this thin is no part of the palette
ACCENT_CHROMA = 0.06
RIVAL_CHROMA = 0.09  # enough to clash, where several new hues come at once
VIVID_CHROMA = 0.15
BRIGHT_CHROMA = 0.24  # up to here, any colour of an accent's hue is a shade of it
SHADE_CHROMA = 0.09  # or up to this much more than the accent
LOUDER_CHROMA = 0.06  # more than the page's loudest
NEON_CHROMA = 0.27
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
SMALLEST_SET = 3  # that a newcomer is held to
ODD_ONE_OUT_SHARE = 0.34

# Decoration. Contrast is against the ground that it lies on.
HEAVY_FRAME = 3
ORNATE_FRAME = 2
HARSH_SHADOW = 5
HARSH_CONTRAST = 3.5
SMEAR = 2  # the reach of a shadow behind letters
SMEAR_CONTRAST = 1.8
BEVEL = 4

# Balance.
ICON = 72
SHRUNK_PICTURE = 0.55
SMALLEST_ITEM = 60
OFF_CENTRE_SHARE = 0.12
FULL_WIDTH_SHARE = 0.92
TEXT_COLUMN_EMS = 30
FULL_ROW_SHARE = 0.82
SPARSE_ROW_SHARE = 0.7
STRANDED_SHARE = 0.62
PHONE = 480
ROOMY_SHARE = 0.8  # of a phone's width
SQUEEZED_SHARE = 0.68
SQUEEZED_BY = 0.85
VOID = 200
VOID_INK_SHARE = 0.4  # of a column's width
