"""Every instrument: how its part is written, and what people call it."""

from dataclasses import dataclass

from ..language import tr_later


@dataclass(frozen=True)
class Instrument:
    title: str
    transposition: int  # semitones that it is written above its sound
    names: str  # in the words below, with commas between. The order of a name's words is free
    may_add: str = ""  # its key or clef, which can go without saying
    clef: str = ""  # or whichever suits the notes


# By the key that is stored. The oldest are stored as their transposition alone.
TABLE: dict[str | int, Instrument] = {
    0: Instrument(
        tr_later("Concert pitch"),
        0,
        "concert, flute, oboe, violin, piano, harp, ukulele, marimba, mandolin, accordion, voice,"
        " soprano, alto, tenor, mezzo, mezzo soprano, soprano voice, alto voice, tenor voice,"
        " baritone voice, bass voice, recorder, alto recorder, tenor recorder, trumpet c,"
        " clarinet c, percussion",
        "c treble",
    ),
    2: Instrument(
        tr_later("B♭ clarinet or trumpet"),
        2,
        "clarinet, soprano clarinet, trumpet, cornet, flugelhorn, bugle",
        "bb treble",
        "G2",
    ),
    3: Instrument(
        tr_later("A clarinet"), 3, "clarinet a, soprano clarinet a, trumpet a", "treble", "G2"
    ),
    7: Instrument(tr_later("F horn"), 7, "horn, french horn, mellophone", "f treble", "G2"),
    9: Instrument(tr_later("E♭ alto sax"), 9, "alto sax, a sax", "eb treble", "G2"),
    12: Instrument(
        tr_later("Guitar or bass"), 12, "guitar, electric guitar, acoustic guitar", "treble"
    ),
    14: Instrument(tr_later("B♭ tenor sax"), 14, "tenor sax, t sax", "bb treble", "G2"),
    "viola": Instrument(tr_later("Viola"), 0, "viola", "c", "C3"),
    "cello": Instrument(
        tr_later("Cello, bassoon or low brass, bass clef"),
        0,
        "cello, bassoon, trombone, tenor trombone, bass trombone, tuba, sousaphone, euphonium,"
        " baritone bassclef, baritone horn bassclef, bass bassclef bb, bass bassclef eb,"
        " tuba bassclef eb, tuba bassclef bb, tuba f, trombone bassclef bb, euphonium bassclef bb",
        "c bassclef",
        "F4",
    ),
    "double-bass": Instrument(
        tr_later("Double bass or bass guitar"),
        12,
        "doublebass, double bass, string bass, upright bass, electric bass, bass guitar,"
        " contra bass, contra bassoon",
        "bassclef",
        "F4",
    ),
    "piccolo": Instrument(
        tr_later("Piccolo"),
        -12,
        "piccolo, piccolo flute, soprano recorder, xylophone",
        "c treble",
        "G2",
    ),
    "alto-flute": Instrument(tr_later("Alto flute"), 5, "alto flute, flute g", "g treble", "G2"),
    "cor-anglais": Instrument(tr_later("Cor anglais"), 7, "english horn", "f treble", "G2"),
    "e-flat-clarinet": Instrument(
        tr_later("E♭ clarinet"), -3, "clarinet eb, soprano clarinet eb, requinto", "eb treble", "G2"
    ),
    "alto-clarinet": Instrument(
        tr_later("E♭ alto clarinet"), 9, "alto clarinet", "eb treble", "G2"
    ),
    "bass-clarinet": Instrument(
        tr_later("B♭ bass clarinet"), 14, "bass clarinet", "bb treble", "G2"
    ),
    "soprano-sax": Instrument(
        tr_later("B♭ soprano sax"), 2, "soprano sax, s sax", "bb treble", "G2"
    ),
    "baritone-sax": Instrument(tr_later("E♭ baritone sax"), 21, "baritone sax", "eb treble", "G2"),
    "bass-sax": Instrument(tr_later("B♭ bass sax"), 26, "bass sax", "bb treble", "G2"),
    "d-trumpet": Instrument(tr_later("D trumpet"), -2, "trumpet d, clarinet d", "treble", "G2"),
    "e-flat-trumpet": Instrument(
        tr_later("E♭ trumpet or cornet"),
        -3,
        "trumpet eb, cornet eb, soprano cornet",
        "eb treble",
        "G2",
    ),
    "piccolo-trumpet": Instrument(
        tr_later("B♭ piccolo trumpet"), -10, "piccolo trumpet", "bb treble", "G2"
    ),
    "tenor-horn": Instrument(
        tr_later("E♭ tenor horn"),
        9,
        "tenor horn, alto horn, horn eb, french horn eb",
        "eb treble",
        "G2",
    ),
    "treble-euphonium": Instrument(
        tr_later("Euphonium or trombone, treble clef"),
        14,
        "euphonium treble, trombone treble, baritone treble, baritone horn treble, tenorhorn",
        "bb treble",
        "G2",
    ),
    "treble-e-flat-bass": Instrument(
        tr_later("E♭ bass, treble clef"), 21, "bass eb, tuba eb treble", "treble", "G2"
    ),
    "treble-b-flat-bass": Instrument(
        tr_later("B♭ bass, treble clef"), 26, "bass bb, tuba bb treble, tuba treble", "treble", "G2"
    ),
    "glockenspiel": Instrument(tr_later("Glockenspiel"), -24, "glockenspiel", "c treble", "G2"),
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
