"""Synchronise by sound: correlate the onsets in two soundtracks, a window at a time.

Onsets, unlike waveforms, survive a different microphone and the echoes at another place in a room.
But one clap's onset is like any other's, so a weak peak counts only if the waveforms bear it out.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from retarget.math.arrays import Floats
from vidmocap.views.clock import Clock
from vidmocap.views.tuning import SOUND_TUNING as TUNING

ONSETS_HZ = TUNING.rate_hz / TUNING.hop_samples
_BANDS = (
    np.searchsorted(TUNING.band_edges_hz, fft.rfftfreq(TUNING.spectrum_samples, 1 / TUNING.rate_hz))
    == np.arange(1, len(TUNING.band_edges_hz))[:, None]
).T.astype(np.float32)


class _Peak(NamedTuple):
    """A moment that both recordings may have heard, in each one's seconds."""

    time: float
    view_time: float
    sigmas: float


@dataclass(frozen=True, eq=False)
class Recording:
    """A soundtrack, as it is compared."""

    samples: Floats
    """Mono, at `rate_hz`, in half precision."""
    onsets: Floats
    """(rows, bands): the spectral flux, at `ONSETS_HZ`."""


def recording_of(blocks: Iterable[Floats]) -> Recording:
    """From consecutive runs of mono samples at `rate_hz`."""
    size, hop = TUNING.spectrum_samples, TUNING.hop_samples
    taper = np.hanning(size).astype(np.float32) / size
    levels, waiting = [np.zeros((0, _BANDS.shape[1]), np.float32)], np.zeros(0, np.float32)
    samples = [waiting.astype(np.float16)]
    for block in blocks:
        samples.append(block.ravel().astype(np.float16))
        if len(waiting := np.concatenate([waiting, block.ravel()])) >= size:
            spectra = np.abs(fft.rfft(sliding_window_view(waiting, size)[::hop] * taper)) ** 2
            levels.append(np.log(spectra @ _BANDS + TUNING.quiet_level**2))
            waiting = waiting[len(spectra) * hop :]
    level = np.concatenate(levels)
    flux = np.maximum(level[TUNING.rise_hops :] - level[: -TUNING.rise_hops], 0)
    onsets = flux - uniform_filter1d(flux, round(ONSETS_HZ / 4), axis=0)
    return Recording(np.concatenate(samples), onsets)


def sound_clocks(reference: Recording, view: Recording) -> list[Clock]:
    """The clocks, in seconds, under which two recordings agree: the likeliest first.

    There is none for silence or for unrelated sound, and there may be several for music.
    """
    if len(reference.onsets) <= len(view.onsets):
        peaks = _peaks(reference, view)
    else:
        peaks = [_Peak(p.view_time, p.time, p.sigmas) for p in _peaks(view, reference)]
    times, view_times, sigmas = np.reshape(peaks, (-1, 3)).T
    lags, clocks, least = view_times - times, list[Clock](), 0.0
    slack = TUNING.agreement_s + TUNING.max_drift * np.abs(times - times[:, None])
    agrees = np.abs(lags - lags[:, None]) <= slack
    while sigmas.any() and len(clocks) < TUNING.max_clocks:
        support = (agrees @ sigmas) * (sigmas > 0)
        if support.max() < (least := least or TUNING.rival_share * support.max()):
            break
        own = agrees[np.argmax(support + 1e-3 * sigmas)] & (sigmas > 0)
        clocks.append(_line(times[own], lags[own]))
        sigmas = sigmas * (np.abs(clocks[-1](times) - view_times) > TUNING.agreement_s) * ~own
    return clocks


def _line(times: Floats, lags: Floats) -> Clock:
    """By Theil and Sen's medians, since a peak on a neighbouring beat may be among them."""
    apart = times - times[:, None]
    is_far = apart >= 2 * TUNING.window_s
    drift = float(np.median((lags - lags[:, None])[is_far] / apart[is_far])) if is_far.any() else 0
    return Clock(float(np.median(lags - drift * times)), 1 + drift)


def _peaks(one: Recording, other: Recording) -> list[_Peak]:
    """Where each of some windows of the shorter recording is found in the longer."""
    shorter, longer = one.onsets, other.onsets
    if len(shorter) < ONSETS_HZ / 2 or not (shorter.any() and longer.any()):
        return []
    rows = min(round(TUNING.window_s * ONSETS_HZ), len(shorter))
    count = min(-(-len(shorter) // rows), TUNING.max_windows)
    lags = np.arange(1 - rows, len(longer))
    size = fft.next_fast_len(len(lags), real=True)

    def correlated(window: Floats, spectrum: Floats) -> Floats:
        product = (fft.rfft(window, size, axis=0).conj() * spectrum).sum(axis=1)
        return np.asarray(fft.irfft(product, size)[lags])

    spectrum, squares = (fft.rfft(values, size, axis=0) for values in (longer, longer**2))
    peaks = []
    for start in np.linspace(0, len(shorter) - rows, count).astype(int):
        window = shorter[start : start + rows]
        # What chance gives at each lag, which is more where two unrelated bangs line up.
        chance = correlated(window**2, squares).clip(0)
        scores = correlated(window, spectrum) / np.sqrt(chance + chance.mean() + 1e-9)
        # By the median, since music has a peak on every beat.
        scores /= 1.4826 * np.median(np.abs(scores[chance >= 0.1 * chance.mean()])) + 1e-9
        is_peak = scores == maximum_filter1d(scores, round(ONSETS_HZ / 10))
        found = np.flatnonzero(is_peak[1:-1] & (scores[1:-1] > TUNING.weak_peak_sigmas)) + 1
        for row in found[np.argsort(-scores[found])][: TUNING.max_clocks]:
            before, top, after = scores[row - 1 : row + 2]
            lag = lags[row] + (before - after) / (2 * (before + after - 2 * top) - 1e-9)
            ours, theirs = (round(first * TUNING.hop_samples) for first in (start, lag))
            skipped, count = max(-theirs, 0), rows * TUNING.hop_samples
            if top > TUNING.sure_peak_sigmas or _is_coherent(
                one.samples[ours + skipped : ours + count],
                other.samples[theirs + skipped : theirs + count],
            ):
                middles = (np.array([start, lag]) + rows / 2) / ONSETS_HZ
                peaks.append(_Peak(middles[0], middles[1], top))
    return peaks


def _is_coherent(one: Floats, other: Floats) -> bool:
    """Whether samples that are roughly in step are of one sound: GCC-PHAT has a sharp peak."""
    reach = round(TUNING.agreement_s * TUNING.rate_hz / 2)
    size = fft.next_fast_len(max(len(one), len(other), 2 * reach + 1), real=True)
    ours, theirs = (fft.rfft(samples.astype(np.float32), size) for samples in (one, other))
    cross = ours.conj() * theirs
    near = np.abs(fft.irfft(cross / (np.abs(cross) + 1e-12), size)[np.arange(-reach, reach)])
    return bool(near.max() > TUNING.coherent_sigmas * 1.4826 * np.median(near) > 0)
