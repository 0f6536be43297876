"""Synchronise by sound: correlate the onsets in two soundtracks, a window at a time.

Onsets, unlike waveforms, survive a different microphone and the echoes at another place in a room.
"""

from collections.abc import Iterable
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


def onset_strength(blocks: Iterable[Floats]) -> Floats:
    """Consecutive mono samples at `rate_hz` -> the spectral flux (rows, bands), at `ONSETS_HZ`."""
    size, hop = TUNING.spectrum_samples, TUNING.hop_samples
    taper = np.hanning(size).astype(np.float32) / size
    levels, waiting = [np.zeros((0, _BANDS.shape[1]), np.float32)], np.zeros(0, np.float32)
    for block in blocks:
        if len(waiting := np.concatenate([waiting, block.ravel()])) >= size:
            spectra = np.abs(fft.rfft(sliding_window_view(waiting, size)[::hop] * taper)) ** 2
            levels.append(np.log(spectra @ _BANDS + TUNING.quiet_level**2))
            waiting = waiting[len(spectra) * hop :]
    level = np.concatenate(levels)
    flux = np.maximum(level[2:] - level[:-2], 0)
    return np.asarray(flux - uniform_filter1d(flux, round(ONSETS_HZ / 4), axis=0))


def sound_clocks(reference: Floats, view: Floats) -> list[Clock]:
    """The clocks, in seconds, under which two `onset_strength`s agree: the likeliest first.

    There is none for silence or for unrelated sound, and there may be several for music.
    """
    if len(reference) <= len(view):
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


def _peaks(shorter: Floats, longer: Floats) -> list[_Peak]:
    """Where each of some windows of the shorter recording is found in the longer."""
    if len(shorter) < ONSETS_HZ / 2:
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
        scores /= 1.4826 * np.median(np.abs(scores[chance > 0.1 * chance.mean()]).ravel()) + 1e-9
        is_peak = scores == maximum_filter1d(scores, round(ONSETS_HZ / 10))
        found = np.flatnonzero(is_peak[1:-1] & (scores[1:-1] > TUNING.min_peak_sigmas)) + 1
        for row in found[np.argsort(-scores[found])][: TUNING.max_clocks]:
            before, top, after = scores[row - 1 : row + 2]
            lag = lags[row] + (before - after) / (2 * (before + after - 2 * top) - 1e-9)
            peaks.append(_Peak((start + rows / 2) / ONSETS_HZ, (lag + rows / 2) / ONSETS_HZ, top))
    return peaks
