"""Every instrument: its range, how its part is written, and what people call it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pitchcalc_gui.language import tr_later

from .strings import GROUPS, PRESETS


@dataclass(frozen=True)
class Instrument:
    title: str
    transposition: int  # semitones that it is written above its sound
    keys: tuple[int, int]  # its lowest and its highest note, as they sound
    names: str = ""  # in the words below, with commas between. The order of a name's words is free
    may_add: str = ""  # its key or clef, which can go without saying
    clef: str = ""  # or whichever suits the notes. With an 8, it sounds an octave lower
    plucked: bool = False  # or struck, so that its notes die away as a piano's do


# Guitars are named as they sound, and their clefs have an 8 below.
_STRING_CLEFS = {
    "guitar": "G28",
    "banjo": "G28",
    "bass": "F48",
    "ukulele": "G2",
    "violin": "G2",
    "viola": "C3",
    "cello": "F4",
}


def _stringed(
    key: str, clef: str, names: str = "", may_add: str = "", transposition: int = 0
) -> dict[str | int, Instrument]:
    strings = PRESETS[key]
    plucked = not key.startswith(("viol", "cello", "double"))
    return {
        key: Instrument(strings.title, transposition, strings.reach, names, may_add, clef, plucked)
    }


# By the key that is stored. The oldest are stored as their transposition alone.
TABLE: dict[str | int, Instrument] = {
    0: Instrument(
        tr_later("Concert pitch"),
        0,
        (21, 120),
        "concert, piano, harp, marimba, accordion, percussion, trumpet c, clarinet c",
        "c treble",
    ),
    "voice": Instrument(
        tr_later("Voice"),
        0,
        (36, 86),
        "voice, soprano, alto, tenor, mezzo, mezzo soprano, soprano voice, alto voice,"
        " tenor voice, baritone voice, bass voice",
        "treble",
    ),
    "flute": Instrument(tr_later("Flute"), 0, (59, 98), "flute", "c treble", "G2"),
    "piccolo": Instrument(
        tr_later("Piccolo"),
        -12,
        (72, 108),
        "piccolo, piccolo flute, xylophone",
        "c treble",
        "G2",
    ),
    "alto-flute": Instrument(
        tr_later("Alto flute"), 5, (55, 91), "alto flute, flute g", "g treble", "G2"
    ),
    "soprano-recorder": Instrument(
        tr_later("Descant recorder"), -12, (72, 98), "soprano recorder", "c treble", "G2"
    ),
    "recorder": Instrument(
        tr_later("Alto or tenor recorder"),
        0,
        (60, 91),
        "recorder, alto recorder, tenor recorder",
        "c treble",
        "G2",
    ),
    "oboe": Instrument(tr_later("Oboe"), 0, (58, 93), "oboe", "c treble", "G2"),
    "cor-anglais": Instrument(
        tr_later("Cor anglais"), 7, (52, 84), "english horn", "f treble", "G2"
    ),
    "clarinet": Instrument(
        tr_later("B♭ clarinet"), 2, (50, 94), "clarinet, soprano clarinet", "bb treble", "G2"
    ),
    3: Instrument(
        tr_later("A clarinet"),
        3,
        (49, 93),
        "clarinet a, soprano clarinet a, trumpet a",
        "treble",
        "G2",
    ),
    "e-flat-clarinet": Instrument(
        tr_later("E♭ clarinet"),
        -3,
        (55, 98),
        "clarinet eb, soprano clarinet eb, requinto",
        "eb treble",
        "G2",
    ),
    "alto-clarinet": Instrument(
        tr_later("E♭ alto clarinet"), 9, (42, 84), "alto clarinet", "eb treble", "G2"
    ),
    "bass-clarinet": Instrument(
        tr_later("B♭ bass clarinet"), 14, (34, 82), "bass clarinet", "bb treble", "G2"
    ),
    "bassoon": Instrument(tr_later("Bassoon"), 0, (34, 76), "bassoon", "c bassclef", "F4"),
    "soprano-sax": Instrument(
        tr_later("B♭ soprano sax"), 2, (56, 89), "soprano sax, s sax", "bb treble", "G2"
    ),
    9: Instrument(tr_later("E♭ alto sax"), 9, (49, 84), "alto sax, a sax", "eb treble", "G2"),
    14: Instrument(tr_later("B♭ tenor sax"), 14, (44, 79), "tenor sax, t sax", "bb treble", "G2"),
    "baritone-sax": Instrument(
        tr_later("E♭ baritone sax"), 21, (36, 72), "baritone sax", "eb treble", "G2"
    ),
    "bass-sax": Instrument(tr_later("B♭ bass sax"), 26, (32, 65), "bass sax", "bb treble", "G2"),
    "trumpet": Instrument(
        tr_later("B♭ trumpet or cornet"),
        2,
        (52, 87),
        "trumpet, cornet, flugelhorn, bugle",
        "bb treble",
        "G2",
    ),
    "d-trumpet": Instrument(
        tr_later("D trumpet"), -2, (56, 89), "trumpet d, clarinet d", "treble", "G2"
    ),
    "e-flat-trumpet": Instrument(
        tr_later("E♭ trumpet or cornet"),
        -3,
        (57, 89),
        "trumpet eb, cornet eb, soprano cornet",
        "eb treble",
        "G2",
    ),
    "piccolo-trumpet": Instrument(
        tr_later("B♭ piccolo trumpet"), -10, (59, 93), "piccolo trumpet", "bb treble", "G2"
    ),
    7: Instrument(
        tr_later("F horn"), 7, (33, 79), "horn, french horn, mellophone", "f treble", "G2"
    ),
    "tenor-horn": Instrument(
        tr_later("E♭ tenor horn"),
        9,
        (45, 77),
        "tenor horn, alto horn, horn eb, french horn eb",
        "eb treble",
        "G2",
    ),
    "trombone": Instrument(
        tr_later("Trombone or euphonium, bass clef"),
        0,
        (28, 77),
        "trombone, tenor trombone, bass trombone, euphonium, baritone bassclef, baritone"
        " horn bassclef, trombone bassclef bb, euphonium bassclef bb",
        "c bassclef",
        "F4",
    ),
    "treble-euphonium": Instrument(
        tr_later("Euphonium or trombone, treble clef"),
        14,
        (28, 77),
        "euphonium treble, trombone treble, baritone treble, baritone horn treble, tenorhorn",
        "bb treble",
        "G2",
    ),
    "tuba": Instrument(
        tr_later("Tuba, bass clef"),
        0,
        (22, 67),
        "tuba, sousaphone, bass bassclef bb, bass bassclef eb, tuba bassclef eb, tuba"
        " bassclef bb, tuba f",
        "c bassclef",
        "F4",
    ),
    "treble-e-flat-bass": Instrument(
        tr_later("E♭ bass, treble clef"), 21, (24, 67), "bass eb, tuba eb treble", "treble", "G2"
    ),
    "treble-b-flat-bass": Instrument(
        tr_later("B♭ bass, treble clef"),
        26,
        (22, 62),
        "bass bb, tuba bb treble, tuba treble",
        "treble",
        "G2",
    ),
    "harpsichord": Instrument(tr_later("Harpsichord"), 0, (29, 89), "harpsichord", plucked=True),
    "clavichord": Instrument(tr_later("Clavichord"), 0, (36, 89), "clavichord", plucked=True),
    "organ": Instrument(tr_later("Organ rank"), 0, (36, 96), "organ"),
    "reeds": Instrument(tr_later("Reed bank"), 0, (41, 89), "harmonium"),
    "glockenspiel": Instrument(
        tr_later("Glockenspiel"), -24, (77, 110), "glockenspiel", "c treble", "G2", plucked=True
    ),
    **{
        key: _stringed(key, clef)[key]
        for prefix, clef in _STRING_CLEFS.items()
        for key in PRESETS
        if key.startswith(prefix)
    },
    **_stringed("guitar", "G28", "guitar, electric guitar, acoustic guitar", "treble"),
    **_stringed("bass", "F48", "electric bass, bass guitar", "bassclef"),
    **_stringed("ukulele", "G2", "ukulele", "c treble"),
    **_stringed("mandolin", "G2", "mandolin", "c treble"),
    **_stringed("violin-pure", "G2", "violin", "c treble"),
    **_stringed("viola-pure", "C3", "viola", "c"),
    **_stringed("cello-pure", "F4", "cello", "c bassclef"),
    **_stringed(
        "double-bass",
        "F4",
        "doublebass, double bass, string bass, upright bass, contra bass, contra bassoon",
        "bassclef",
        transposition=12,
    ),
    # These are no longer offered, but lessons, takes and classes may name them.
    2: Instrument(tr_later("B♭ clarinet or trumpet"), 2, (50, 94), clef="G2"),
    12: Instrument(tr_later("Guitar or bass"), 12, (23, 88)),
    "viola": Instrument(tr_later("Viola"), 0, (48, 93), clef="C3"),
    "cello": Instrument(tr_later("Cello, bassoon or low brass, bass clef"), 0, (22, 84), clef="F4"),
}
KEYBOARDS = ("harpsichord", "clavichord", "organ", "reeds")  # a piano would need stretch


def _between(first: str | int, last: str | int) -> list[str | int]:
    keys = list(TABLE)
    return keys[keys.index(first) : keys.index(last) + 1]


# What is offered after "any instrument", by family.
FAMILIES: dict[str, Sequence[str | int]] = {
    tr_later("Voice"): ["voice"],
    **{title: list(sets) for title, sets in GROUPS.items()},
    tr_later("Woodwind"): _between("flute", "bass-sax"),
    tr_later("Brass"): _between("trumpet", "treble-b-flat-bass"),
    tr_later("Keyboards"): [*KEYBOARDS, "glockenspiel"],
}

# What each word of those names is also called, in lower case and without accents.
WORDS = {
    "accordion": "akkordeon, acordeon, accordeon",
    "acoustic": "classical, acustica, acoustique",
    "alto": "alt, contralto",
    "baritone": "bari, bar, bariton, baritono, baryton",
    "bass": "basse, bajo",
    "bassoon": "bsn, fagott, fagot, basson",
    "bugle": "",
    "cello": "violoncello, violoncelle, violonchelo, chelo",
    "clarinet": "clar, klarinette, clarinete, clarinette",
    "concert": "klingend",
    "contra": "kontra, contre",
    "cornet": "kornett, corneta",
    "doublebass": "kontrabass, contrabass, contrabajo, contrebasse",
    "electric": "e, electrica, electrico, electrique",
    "english": "englisch, anglais, ingles",
    "euphonium": "euph, bombardino",
    "flugelhorn": "flugel, flugel horn, fluegelhorn, fliscorno",
    "flute": "flote, floete, querflote, flauta, flauta travesera, flute traversiere",
    "french": "wald, frances",
    "glockenspiel": "glock",
    "guitar": "gitarre, guitarra, guitare",
    "harpsichord": "cembalo, clavecin, clavicembalo",
    "harp": "harfe, arpa, harpe",
    "horn": "cor, cor d harmonie, corno, trompa",
    "mandolin": "mandoline, mandolina",
    "mellophone": "mellophon, melofono",
    "mezzo": "mezzosoprano, mezzosopran",
    "oboe": "hautbois",
    "percussion": "percussions, perc, drums, schlagzeug, schlagwerk, percusion, bateria, batterie",
    "piano": "klavier, keyboard, teclado",
    "piccolo": "picc, pikkolo, flautin",
    "recorder": "blockflote, flauta dulce, flute a bec",
    "sax": "saxophone, saxophon, saxofon, saxofono, saxo",
    "soprano": "sop, sopran, descant",
    "sousaphone": "sousaphon, sousafon, soubassophone",
    "tenor": "ten",
    "trombone": "tbn, posaune, trombon",
    "trumpet": "tpt, trompete, trompeta, trompette",
    "viola": "bratsche",
    "violin": "vln, fiddle, geige, violine, violon",
    "voice": "vocal, vocals, singer, stimme, gesang, voz, canto, voix, chant",
    "xylophone": "xylophon, xilofono",
    # Keys and clefs. No instrument is in B natural, so B is the German B♭.
    "a": "la",
    "bb": "b, bbb, b flat, bb flat, sib, si bemol",
    "c": "do, ut",
    "d": "re",
    "eb": "es, eeb, e flat, ee flat, mib, mi bemol",
    "f": "fa",
    "g": "sol",
    "treble": "tc, t c, treble clef, violinschlussel, clave de sol, cle de sol, clef de sol",
    "bassclef": "bc, b c, bass clef, bassschlussel, clave de fa, cle de fa, clef de fa",
    # These say nothing of the instrument.
    "": "in, en, im, solo, first, second, third, 1st, 2nd, 3rd, 4th, 1, 2, 3, 4, i, ii, iii",
}
