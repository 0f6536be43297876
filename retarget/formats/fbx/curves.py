"""Evaluate an FBX animation curve as Autodesk's programs do."""

from dataclasses import dataclass

import numpy as np

from retarget.formats.fbx.records import Record
from retarget.math.arrays import Floats, Ints

CONSTANT, LINEAR, CUBIC = 0x2, 0x4, 0x8
# A key's flags tell of the span that follows it.
HOLDS_NEXT = AUTO = 0x100
_TCB, USER = 0x200, 0x400
_CLAMPED, TIME_INDEPENDENT, NO_OVERSHOOT = 0x1000, 0x2000, 0x4000
_WEIGHTED = (0x1000000, 0x2000000)
_WEIGHT_STEPS = 9999
# Ticks do not divide every frame's time exactly.
_SLACK_S = 1e-6


@dataclass(frozen=True, eq=False)
class Curve:
    """One number against time. It has at least one key."""

    record: Record
    times: Floats
    """In seconds."""
    values: Floats

    @classmethod
    def read(cls, record: Record, ticks_per_second: int) -> "Curve | None":
        """None if it has no keys. Raises ValueError if they are malformed."""
        times = record.array("KeyTime") / ticks_per_second
        values = record.array("KeyValueFloat").astype(float)
        if len(times) != len(values):
            raise ValueError("an animation has more key times than values, or fewer")
        if not (times[1:] >= times[:-1]).all():
            raise ValueError("an animation's keys are out of order")
        return cls(record, times, values) if len(times) else None

    def sample(self, at: Floats) -> Floats:
        """Its values at these times, which go on past its ends as the curve says."""
        times, values = self.times, self.values
        if len(times) == 1 or times[-1] == times[0]:
            return np.full(len(at), values[0])
        # Exporters mostly key every frame of what moves, and both ends of what does not.
        if len(at) == len(times) and (np.abs(at - times) < _SLACK_S).all():
            return values
        if len(times) == 2 and values[0] == values[1] and not self._has_slopes():
            return np.full(len(at), values[0])
        at, lift = self._extrapolated(at)
        first = (np.searchsorted(times, at + _SLACK_S, side="right") - 1).clip(0, len(times) - 1)
        result: Floats = values[first]
        between = (at - times[first] > _SLACK_S) & (first < len(times) - 1)
        if between.any():
            result[between] = self._between(first[between], at[between])
        return np.asarray(result + lift)

    def _has_slopes(self) -> bool:
        is_cubic = any(flags & CUBIC for flags in self.record.array("KeyAttrFlags").tolist())
        return is_cubic and bool(self.record.array("KeyAttrDataFloat").reshape(-1, 4)[:, :2].any())

    def _extrapolated(self, at: Floats) -> tuple[Floats, Floats]:
        """The times within the keys that these repeat, and what is added to their values."""
        start, span = self.times[0], self.times[-1] - self.times[0]
        laps, lift = (at - start) / span, np.zeros(len(at))
        for name, is_beyond in (("Pre", laps < -_SLACK_S), ("Post", laps > 1 + _SLACK_S)):
            if (setting := self.record.find(f"{name}-Extrapolation")) and is_beyond.any():
                kind, count = chr(setting.value("Type", ord("C"))), setting.value("Repetition", -1)
                if kind in "RMA":
                    limit = count if 0 <= count < 2**31 else np.inf
                    own = laps[is_beyond].clip(-limit, 1 + limit)
                    whole = np.ceil(own - 1) if name == "Post" else np.floor(own)
                    is_mirrored = (whole % 2 == 1) & (kind == "M")
                    laps[is_beyond] = np.where(is_mirrored, 1 - own + whole, own - whole)
                    lift[is_beyond] = whole * (self.values[-1] - self.values[0]) * (kind == "A")
        return start + laps.clip(0, 1) * span, lift

    def _between(self, first: Ints, at: Floats) -> Floats:
        flags, data = self._attributes()
        start, end = self.values[first], self.values[first + 1]
        span = self.times[first + 1] - self.times[first]
        t, own = (at - self.times[first]) / span, flags[first]
        held = np.where(own & HOLDS_NEXT, end, start)
        result = np.where(own & CONSTANT, held, start + (end - start) * t)
        if not (own & CUBIC).any():
            return result
        # A cubic Bezier span. Two 16-bit weights, in one float's place, give its handles' lengths.
        packed = np.ascontiguousarray(data[:, 2]).view("<u2").reshape(-1, 2) / _WEIGHT_STEPS
        weights = np.where(flags[:, None] & np.array(_WEIGHTED), packed, 1 / 3).clip(0, 1)
        leaving, arriving = self._slopes(flags, data, weights)
        out, into = weights[first].T
        if (own & sum(_WEIGHTED)).any():
            t = _bezier_parameter(out, 1 - into, t)
        handles = start + leaving[first] * out * span, end - arriving[first] * into * span
        return np.where(own & CUBIC, _bezier(start, *handles, end, t), result)

    def _attributes(self) -> tuple[Ints, Floats]:
        """Each key's flags and four floats. Runs of keys share theirs."""
        flags = self.record.array("KeyAttrFlags").astype(np.int64)
        if not len(flags):
            return np.full(len(self.times), LINEAR), np.zeros((len(self.times), 4), "<f4")
        ends = np.cumsum(self.record.array("KeyAttrRefCount").clip(0))
        runs = np.searchsorted(ends, np.arange(len(self.times)), side="right")
        runs = runs.clip(max=len(flags) - 1)
        return flags[runs], self.record.array("KeyAttrDataFloat").astype("<f4").reshape(-1, 4)[runs]

    def _slopes(self, flags: Ints, data: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """For each span, as it leaves its first key and as it arrives at the next."""
        spans = np.maximum(np.diff(self.times), _SLACK_S)
        chords = np.diff(self.values) / spans
        # Around each key. An end has only one span.
        before, after = np.append(chords[0], chords), np.append(chords, chords[-1])
        left, right = np.append(spans[0], spans), np.append(spans, spans[-1])
        is_end = np.isin(np.arange(len(flags)), (0, len(flags) - 1))

        across = (before * left + after * right) / (left + right)
        parabolic = (before * right + after * left) / (left + right)
        auto = np.where(flags & TIME_INDEPENDENT, across, (across + parabolic) / 2)
        is_level = np.minimum(np.abs(before * left), np.abs(after * right)) < 0.05
        auto[(flags & _CLAMPED > 0) & is_level] = 0
        reach = np.maximum([np.append(1, weights[:-1, 1]), weights[:, 0]], 1e-6)
        steepest = (np.sign(auto) * [before, after] / reach).min(axis=0).clip(0) * ~is_end
        auto = np.where(flags & NO_OVERSHOOT, auto.clip(-steepest, steepest), auto)

        # Kochanek-Bartels.
        tension, continuity, bias = data[:, :3].astype(float).T
        behind = (1 - tension) * (1 + bias) * np.append(0, chords) * (1 + is_end)
        ahead = (1 - tension) * (1 - bias) * np.append(chords, 0) * (1 + is_end)
        tcb_in = (behind * (1 - continuity) + ahead * (1 + continuity)) / 2
        tcb_out = (behind * (1 + continuity) + ahead * (1 - continuity)) / 2

        is_tcb, is_auto = flags & _TCB > 0, (flags & (_TCB | USER) == 0) & (flags & CUBIC > 0)
        leaving = np.select([is_tcb, is_auto], [tcb_out, auto], data[:, 0])
        arriving = np.select([is_tcb[1:], is_auto[1:]], [tcb_in[1:], auto[1:]], data[:-1, 1])
        return leaving, arriving


def _bezier(a: Floats | float, b: Floats, c: Floats, d: Floats | float, t: Floats) -> Floats:
    s = 1 - t
    return np.asarray(s * s * (a * s + 3 * b * t) + t * t * (3 * c * s + d * t))


def _bezier_parameter(b: Floats, c: Floats, x: Floats) -> Floats:
    """Where a rising curve from 0 to 1, with these inner control points, reaches x."""
    t = np.full(len(x), 0.5)
    for step in 0.5 ** np.arange(2, 26):
        t += np.where(_bezier(0, b, c, 1, t) < x, step, -step)
    return t
