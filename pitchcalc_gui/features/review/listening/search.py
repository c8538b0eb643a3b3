"""The cheapest account of a take, as a player who follows their music.

At each step an account is in one of three states:

- PLAYING a written note, at some pitch. That may be far from the right one: a wrong note.
- STRAYING: it holds a pitch that is no part of the music.
- AWAY: there is silence, talk, or only other people's playing.

It pays for each step that its pitch is not heard, and for each move: to the next note, past a few,
to the same again, or anywhere at all. Only the cheapest few hundred accounts are kept (token
passing: Young, Russell and Thornton, 1989). Each has its own offset from the written key and its
own pace, so that it follows a singer who sinks (per-survivor processing: Raheli and others, 1995).
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.spectrum import Samples

from .evidence import STEP_SECONDS, Evidence
from .route import Route

PLAYING, STRAYING, AWAY = range(3)

# Prices. The unit is one step of sound in which the pitch that is held is not heard.
_AWAY_ALONE, _AWAY_IN_CROWD, _AWAY_IN_TALK = 0.4, 0.52, 0.03  # for each step
_ASTRAY = 0.65  # for each step of a stray or wrong note in a crowd, where it is easily another's
_ELSEWHERE = 0.15  # and of another octave or key there, which the other parts easily suggest
_LINGERING = 0.4  # and of a note there that lasts too long,
_LONG, _LONG_WITHOUT_RHYTHM = 0.9, 1.6  # which is so much longer, as a logarithm
_MASKED = 0.9  # and of a note there that is not heard
_SILENT = 0.08  # for each step of a note that has fallen silent
_LEAVING_ALONE, _LEAVING_CROWD = 0.2, 4.0  # where the music has no rest
_NOTE, _FRESH = 0.4, 1.6  # of beginning a note, and the reward if it is heard to begin
_BRIEF, _LASTING = 3.0, 2.0  # of leaving a note at once, and less for each more step it is heard
_WRONG = 5.2  # of a pitch far from its note; a near one costs less
_SPREAD_ALONE, _SPREAD_IN_CROWD = 1.2, 0.55  # of that bell, in semitones
_OCTAVE_ALONE, _OCTAVE_IN_CROWD = 2.3, 9.0
_ANOTHERS = 1.5  # more, for a wrong note that is written in another part
_SPLIT, _SPLIT_REPEAT = 3.5, 0.6  # of a new note where neither pitch nor attack shows one
_STRAY, _AGAIN, _TALK = 3.6, 2.8, 2.0
_RHYTHM, _MOST_RHYTHM, _NO_RHYTHM = 1.5, 2.5, 0.3
_JUMP, _JUMP_TO_LANDING, _JUMP_PER_NOTE = 9.0, 5.0, 0.015
_JUMP_IN_CROWD = 6.0  # more
_ANEW, _ANEW_PER_NOTE = 2.0, 0.7  # of beginning again, and more for each note that was played
_WAITED, _WAITING_STEPS = 2.0, 60  # less, after a wait this long
_REACH_NOTES = 150
_OTHER_KEY, _NEW_KEY = 5.0, 5.0  # of beginning in one, and more for changing to one

_ATTACK_STEPS = 4  # for which one attack shows
_HOLD_SEMITONES = 0.55  # a pitch this far from the one held is another
_FOLLOWING = 0.2  # the share of each note's error that moves the offset
_FIRST_PACE = math.log(0.6 / STEP_SECONDS)
_PACING, _PACING_IN_CROWD = 0.25, 0.08  # the same for the pace, which an accompanist steadies
_BEAM, _MOST_ACCOUNTS = 21.0, 250
_MOVING, _MOST_MOVING = 40, 120  # accounts; more of them for one player, while they are this close:
_CLOSE = 9.0
_LANDINGS_ALONE, _LANDINGS_IN_CROWD = 160, 80
_SETTLING_STEPS = 750  # whatever is twice this old is decided for good

# The columns of an account.
COST, NOTE, STATE, PITCH, OFFSET, BEGAN, PACE, TRUST, PRICE, OWED, MOVE, LAST_MOVE, ROOT = range(13)
_NOWHERE = -1  # the note of an account that has not begun


class Move(NamedTuple):
    """The beginning of a state, which lasts until the next move."""

    step: int
    state: int
    note: int
    key: float  # that is held
    offset: float  # of the player from the written key, in semitones, as the note began
    price: float  # how unlikely the move was


class Search:
    def __init__(self, route: Route, key_range: tuple[float, float]) -> None:
        self.step = 0
        self.settled: list[Move] = []
        self._route, self._range = route, key_range
        self._accounts: Samples = np.zeros((1, ROOT + 1))
        self._accounts[0, [NOTE, STATE, PACE, MOVE, ROOT]] = _NOWHERE, AWAY, _FIRST_PACE, -1, -1
        self._made: dict[int, Samples] = {}  # the accounts that moved, by step
        self._settled_move = -1

    def feed(self, evidence: Evidence) -> None:
        lowest, highest = self._range
        playable = (evidence.keys > lowest) & (evidence.keys < highest)
        for row in zip(*evidence._replace(presence=evidence.presence * playable), strict=True):
            self._advance(Evidence(*row))
            self.step += 1
            if self.step % _SETTLING_STEPS == 0:
                self._settle()

    def open_moves(self, *, finished: bool) -> list[Move]:
        """Those of the cheapest account that are not yet settled."""
        accounts = self._accounts
        unreached = self._route.to_end[accounts[:, NOTE].astype(int)] / 2 * finished
        return self._moves(int(accounts[(accounts[:, COST] + unreached).argmin(), MOVE]))

    def _moves(self, move: int) -> list[Move]:
        moves = []
        while move != self._settled_move:
            step, place = divmod(move, _MOST_ACCOUNTS)
            made = self._made[step][place].tolist()
            state, note = int(made[STATE]), int(made[NOTE])
            moves.append(Move(step, state, note, made[PITCH], made[OFFSET], made[PRICE]))
            move = int(made[LAST_MOVE])
        return moves[::-1]

    def _settle(self) -> None:
        """Only the accounts that agreed with the cheapest when this was last done go on."""
        root = int(self._accounts[0, ROOT])
        self.settled += self._moves(root)
        self._settled_move = root
        self._accounts = self._accounts[self._accounts[:, ROOT] == root]
        self._accounts[:, ROOT] = self._accounts[:, MOVE]
        self._made = {n: each for n, each in self._made.items() if n >= self.step - _SETTLING_STEPS}

    def _advance(self, now: Evidence) -> None:
        accounts, movers = self._accounts, self._accounts.copy()
        movers[:, COST] += movers[:, OWED]
        close = np.searchsorted(accounts[:_MOST_MOVING, COST], _CLOSE * (1 - now.crowd))
        moving = movers[: max(close, _MOVING)]
        moved = [self._leaving(moving, now)]
        # A note is begun where a pitch is plainly there.
        pitches = np.flatnonzero(now.presence > 0.25)
        if len(pitches):
            moved += [self._onward(moving, pitches, now)]
            if len(fresh := pitches[now.fresh[pitches] * now.presence[pitches] > 0.4][:3]):
                moved += (self._landings(each, fresh, now) for each in self._jumpers(movers))
        new = np.concatenate(moved)
        new[:, LAST_MOVE], new[:, MOVE] = new[:, MOVE], np.nan
        new[:, OWED] = (_BRIEF + _LASTING) * (1 - now.crowd) * (new[:, STATE] == PLAYING)
        accounts = np.concatenate((accounts, new))
        heard = _heard(accounts, now)
        accounts[:, COST] += self._step_prices(accounts, heard, now)
        accounts[:, OWED] = (accounts[:, OWED] - _LASTING * heard).clip(0)
        self._accounts = accounts = self._cheapest(accounts)
        is_new = np.isnan(accounts[:, MOVE])
        accounts[is_new, MOVE] = self.step * _MOST_ACCOUNTS + np.arange(is_new.sum())
        self._made[self.step] = made = accounts[is_new]
        # The offset is remembered as it was when the note began, and only then follows it.
        errors = self._errors(made)
        follows = _FOLLOWING * (1 - 0.7 * now.crowd) * _nearness(errors, now.crowd)
        accounts[is_new, OFFSET] += errors * follows * (made[:, STATE] == PLAYING)

    def _errors(self, accounts: Samples) -> Samples:
        written = self._route.keys[accounts[:, NOTE].astype(int)]
        errors: Samples = accounts[:, PITCH] - written - accounts[:, OFFSET]
        return errors

    def _step_prices(self, accounts: Samples, heard: Samples, now: Evidence) -> Samples:
        astray = 1 - _nearness(self._errors(accounts), now.crowd) * (accounts[:, STATE] == PLAYING)
        holding = np.maximum(
            (1 - heard) * _between(1, _MASKED, now.crowd), _ASTRAY * now.crowd * astray
        )
        holding += _ELSEWHERE * now.crowd * (np.abs(accounts[:, OFFSET]) > 1.5)
        holding += (
            _LINGERING
            * now.crowd
            * (
                self._lateness(accounts)
                > (_LONG if self._route.has_rhythm else _LONG_WITHOUT_RHYTHM)
            )
        )
        holding = holding * max(now.sounding, _SILENT) + 0.1 * now.talk
        away = _between(_between(_AWAY_ALONE, _AWAY_IN_CROWD, now.crowd), _AWAY_IN_TALK, now.talk)
        prices: Samples = np.where(accounts[:, STATE] == AWAY, away * now.sounding, holding)
        return prices

    def _leaving(self, accounts: Samples, now: Evidence) -> Samples:
        left: Samples = accounts[accounts[:, STATE] != AWAY]
        must_play = ~self._route.rests_after[left[:, NOTE].astype(int)]
        crowded = now.crowd * now.sounding
        left[:, PRICE] = _between(_LEAVING_ALONE, _LEAVING_CROWD, crowded * must_play)
        left[:, COST] += left[:, PRICE]
        left[:, [STATE, PITCH]] = AWAY, 0
        return left

    def _onward(self, accounts: Samples, pitches: NDArray[np.intp], now: Evidence) -> Samples:
        """From each account, by each way, to each pitch. The last two ways stay at its note."""
        route, notes = self._route, accounts[:, NOTE].astype(int)
        keys, fresh = now.keys[pitches], (now.fresh * now.presence)[pitches]
        targets = np.c_[route.next[notes], notes, notes]
        ways = np.c_[route.price[notes], np.full((len(notes), 2), (_AGAIN, _STRAY))]
        ways[notes == _NOWHERE, :-1] = np.inf
        paces, pace_prices = self._paces(accounts, now.crowd)
        ways[:, :-2] += pace_prices[:, None] * (1 + now.crowd)

        written = route.keys[targets]
        errors = keys - (written + accounts[:, OFFSET, None])[:, :, None]
        octaves = 12 * np.rint(errors / 12)
        near = _nearness(errors - octaves, now.crowd)
        octave_price = _between(_OCTAVE_ALONE, _OCTAVE_IN_CROWD, now.crowd)
        prices = _WRONG - near * (_WRONG - min(octave_price, _WRONG) * (octaves != 0))
        anothers = (np.abs(route.beside[targets[:, 0], :, None] - keys) < 0.5).any(axis=1)
        prices[:, 0] += _ANOTHERS * anothers * (1 - near[:, 0]) * now.crowd
        prices += _TALK * now.talk
        prices[:, -1] = 0
        prices += ways[:, :, None]

        unchanged = np.abs(keys - accounts[:, PITCH, None]) < _HOLD_SEMITONES
        fresh = fresh * ~(unchanged & (self.step - accounts[:, BEGAN, None] < _ATTACK_STEPS))
        split = np.where(written == route.keys[notes, None], _SPLIT_REPEAT, _SPLIT)
        costs = prices + split[:, :, None] * (unchanged * (1 - fresh))[:, None]
        costs += accounts[:, COST, None, None] + _NOTE - _FRESH * fresh[:, None]
        kept = _least(costs, _BEAM, _MOST_ACCOUNTS)
        account, way, pitch = chosen = np.unravel_index(kept, costs.shape)

        new: Samples = accounts[account]
        strays = way == targets.shape[1] - 1
        new[:, COST], new[:, PRICE], new[:, PITCH] = costs[chosen], prices[chosen], keys[pitch]
        new[:, NOTE], new[:, STATE] = targets[account, way], np.where(strays, STRAYING, PLAYING)
        new[:, OFFSET] += octaves[chosen] * (near[chosen] > 0.5) * ~strays * (octave_price < _WRONG)
        new[:, PACE] = np.where(way == 0, paces[account], new[:, PACE])
        new[way == 0, TRUST] = (1 + new[way == 0, TRUST]) / 2
        new[:, BEGAN] = self.step
        return new

    def _lateness(self, accounts: Samples) -> Samples:
        """How much longer than its pace each has held its note, as a logarithm."""
        beats = self._route.beats[accounts[:, NOTE].astype(int)]
        lateness: Samples = (
            np.log(np.maximum(self.step - accounts[:, BEGAN], 1) / beats) - accounts[:, PACE]
        )
        return lateness

    def _paces(self, accounts: Samples, crowd: Samples) -> tuple[Samples, Samples]:
        """If each went on now: its pace, as the logarithm of its steps in a beat; and the price."""
        late, trust = self._lateness(accounts), accounts[:, TRUST]
        prices = np.minimum(
            _RHYTHM * late * late, np.where(late < 0, _MOST_RHYTHM, _MOST_RHYTHM / 2)
        )
        weight = 1 if self._route.has_rhythm else _NO_RHYTHM
        pacing = _between(_PACING, _PACING_IN_CROWD, crowd)
        change = trust * pacing * late.clip(-1, 1) + (1 - trust) * late.clip(-2, 1)
        return accounts[:, PACE] + change, prices * weight * trust

    def _jumpers(self, accounts: Samples) -> list[Samples]:
        """The cheapest account, the cheapest that is away, and the one that has not begun."""
        begun, away = accounts[:, NOTE] != _NOWHERE, accounts[:, STATE] == AWAY
        return [
            *accounts[:1][begun[:1] & ~away[:1]],
            *accounts[begun & away][:1],
            *accounts[~begun][:1],
        ]

    def _landings(self, source: Samples, pitches: NDArray[np.intp], now: Evidence) -> Samples:
        """On any note: in the account's own key, in a new one, or as it is written."""
        notes, distances = self._within_reach(source, float(now.crowd))
        jumps, keys = source[NOTE] != _NOWHERE, now.keys[pitches]
        above = keys[:, None] - self._route.keys[notes]
        errors = above - np.float32(source[OFFSET])
        octaves = 12 * np.rint(errors / 12)
        errors -= octaves
        other_octave = (octaves != 0) * (3 * now.crowd + 0.2)
        in_key = _WRONG * (1 - _nearness(errors, now.crowd)) + other_octave
        in_key += (octaves != 0) * _OCTAVE_ALONE * jumps
        # Within a semitone or so, it may be the same key on an instrument that needs tuning.
        untuned = 0.5 + 2.5 * np.abs(errors) + other_octave
        new_key = np.minimum(_OTHER_KEY * (1 + now.crowd), untuned) + _NEW_KEY * jumps
        as_written = _WRONG * (1 - _nearness(above, now.crowd)) + 1
        prices = np.stack((in_key, new_key, as_written)) + (distances + _TALK * now.talk)
        count = int(_between(_LANDINGS_ALONE, _LANDINGS_IN_CROWD, now.crowd))
        kept = _least(prices, _BEAM - source[COST], count)
        _, pitch, note = np.unravel_index(kept, prices.shape)
        new = np.tile(source, (len(kept), 1))
        new[:, NOTE], new[:, PITCH], new[:, PRICE] = notes[note], keys[pitch], prices.flat[kept]
        new[:, COST] += new[:, PRICE] + _NOTE - _FRESH * now.fresh[pitches[pitch]]
        new[:, OFFSET] = np.stack((source[OFFSET] + octaves, above, 0 * above)).flat[kept]
        new[:, STATE], new[:, BEGAN] = PLAYING, self.step
        return new

    def _within_reach(self, source: Samples, crowd: float) -> tuple[NDArray[np.intp], Samples]:
        """The notes that an account may jump to, and the price of each. A wait opens them all."""
        route, own = self._route, int(source[NOTE])
        notes = np.arange(len(route.keys))
        if own == _NOWHERE:
            return notes, route.to_begin * (1 + 2 * crowd) + 1e-4 * notes
        waited = min((self.step - source[BEGAN]) / _WAITING_STEPS, 1) * (source[STATE] == AWAY)
        if waited < 1:
            notes = notes[(np.abs(notes - own) < _REACH_NOTES) | (notes == 0)]
        prices = np.where(route.is_landing[notes], _JUMP_TO_LANDING, _JUMP - _WAITED * waited)
        prices += np.minimum(_JUMP_PER_NOTE * np.abs(notes - own), 2)
        prices += _JUMP_IN_CROWD * crowd * (1 - waited)
        if source[STATE] == AWAY:  # a few notes and a pause were a false start, or a piano's cue
            back = (route.to_begin[notes] == 0) & (notes <= own)
            prices[back] = np.minimum(prices, _ANEW + _ANEW_PER_NOTE * (own - notes))[back]
        return notes, prices

    def _cheapest(self, accounts: Samples) -> Samples:
        """Cheapest first, and only one of those that are alike."""
        accounts[:, COST] -= accounts[:, COST].min()
        costs = accounts[:, COST]
        order = costs.argsort()[: (costs < _BEAM).sum()]
        kinds = np.rint(accounts[:, [NOTE, STATE, PITCH, OFFSET]][order] * (1, 1, 1.5, 1.5))
        _, firsts = np.unique(kinds @ (2**22, 2**20, 2**10, 1), return_index=True)
        kept: Samples = accounts[order[np.sort(firsts)[:_MOST_ACCOUNTS]]]
        return kept


def _heard(accounts: Samples, now: Evidence) -> Samples:
    """How plainly the pitch that each holds is there."""
    off = (accounts[:, PITCH, None] - now.keys) * (1 / _HOLD_SEMITONES)
    heard: Samples = (now.presence * (1 - off * off * off * off).clip(0)).max(axis=1)
    return heard


def _least(values: Samples, limit: float, count: int) -> NDArray[np.intp]:
    """The flat places of at most so many of the least values below the limit."""
    kept = np.flatnonzero(values < limit)
    return kept[values.flat[kept].argpartition(count)[:count]] if len(kept) > count else kept


def _between(alone: float, crowded: float, crowd: Any) -> Any:
    return alone + (crowded - alone) * crowd


def _nearness(errors: Samples, crowd: Samples) -> Samples:
    spread = _between(_SPREAD_ALONE, _SPREAD_IN_CROWD, crowd)
    near: Samples = np.exp(errors * errors * (-0.5 / spread**2))
    return near
