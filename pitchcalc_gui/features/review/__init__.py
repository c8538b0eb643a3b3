"""Review: recording a take, following its music, and saying what to fix."""

TAB_NAME = "review"
TAKES_FOLDER = "takes"
ROSTER_FILE = "players.sqlite3"
RECORDING_SUFFIXES = (
    ".wav .flac .aiff .aif .aifc .caf .mp3 .m4a .aac .ogg .oga .opus .wma .mp4 .mov .webm .mkv .3gp"
    " .amr .m4b .m4v .mka .avi .wmv .mpg .mpeg .mts .mp2 .ac3 .wv .au"
)
