import json
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchcalc_gui.core import entries, setting_entries
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.state import State, Step, Tab
from pitchcalc_gui.storage.codec import decode_step, encode_step
from pitchcalc_gui.storage.table import table_text

ENTRIES = [
    each
    for each in (vars(entries) | vars(setting_entries)).values()
    if isinstance(each, entries.Entry)
]
TEXTS = ["415,3", "Fb2", "C##-1+3.25c", "4:3", "7\\12", "(3/2)^12/2^7", "3", "-7", "E5 01 02"]
VALID = encode_step(Step("", Tab.BEND, State()))
KEYS = [*VALID, "title", "hidden", "a4", "zone", "targets", "goal", "bend_range", "channel"]
KEYS += ["tuner", "tuning", "names", "spelling", "transposition"]


@given(
    st.lists(st.tuples(st.sampled_from(ENTRIES), st.sampled_from(TEXTS), st.booleans())), st.text()
)
def test_any_state_comes_back_as_it_was_entered(edits, title):
    state = State()
    for entry, text, nudge in edits:
        with suppress(InputError):
            state = entry.nudge(state, Fraction(1, 10)) if nudge else entry.enter(state, text)
    step = Step(title, Tab.BEND, state)
    again = decode_step(json.loads(json.dumps(encode_step(step))))
    assert repr(again) == repr(step)  # unlike ==, this tells a Fraction from a float


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize(
    "value",
    [
        None,
        [],
        float("nan"),
        {"hertz": "1/0", "ratio": "goal", "lock": "440", "root": "H"},
        10**400,
    ],
)
def test_a_wrong_value_is_refused(key, value):
    with pytest.raises(InputError):
        decode_step(VALID | {key: value})


def test_spreadsheets_get_numbers_as_numbers_and_words_as_text():
    row = ["+1", " =A1", "@x", "3:2", "A4", Decimal("-1.5")]
    assert table_text([row], ",") == "'+1,' =A1,'@x,'3:2,A4,-1.5\r\n"
