"""Find how a view fits a placed one: when it was filmed, from where, and who is who.

Sound and motion each offer offsets. Each offset, with a pair of people, is a candidate: the cameras
are fitted to the pair, everyone else is matched, and the best explanation of all of them wins.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from lifting.model.camera import CameraPath, Intrinsics
from lifting.model.track import FPS
from retarget.math.arrays import Ints, dot
from vidmocap.take.model import SyncedBy
from vidmocap.views.calibration import (
    Calibration,
    Disagreement,
    Match,
    Priors,
    calibrate,
    disagreement,
)
from vidmocap.views.clock import Clock
from vidmocap.views.correlation import correlate
from vidmocap.views.matching import NOBODY, match_people, matches_in
from vidmocap.views.poses import Poses, weighted_mean
from vidmocap.views.tuning import REGISTRATION_TUNING as TUNING
from vidmocap.views.tuning import SYNC_TUNING


@dataclass(frozen=True, eq=False)
class Reading:
    """One way to understand a view: its camera, and its people as that camera would see them."""

    camera: CameraPath
    people: Sequence[Poses]
    moves: bool = False
    focal_is_known: bool = False
    is_mirrored: bool = False

    def mirrored(self) -> "Reading":
        people = [poses.mirrored(self.camera.intrinsics.width) for poses in self.people]
        return replace(self, camera=self.camera.mirrored(), people=people, is_mirrored=True)


@dataclass(frozen=True, eq=False)
class _Candidate:
    ours: Reading
    theirs: Reading
    pair: tuple[int, int]
    clock: Clock
    synced_by: SyncedBy
    significance: float

    @property
    def promise(self) -> float:
        """Those with the most are tried first."""
        return self.significance + self.bonus

    @property
    def bonus(self) -> float:
        """The part of its score that no fit changes."""
        return (
            TUNING.sound_bonus * (self.synced_by == "sound")
            - TUNING.mirror_penalty * self.theirs.is_mirrored
            - TUNING.move_penalty * (self.ours.moves + self.theirs.moves)
        )


@dataclass(frozen=True, eq=False)
class Registration:
    """A view in the reference's world and time."""

    ours: Reading
    theirs: Reading
    """Those that fit best."""
    calibration: Calibration
    synced_by: SyncedBy
    partners: Ints
    """As `match_people` gives them."""
    error_sigmas: float
    """The median epipolar error, against the keypoints' own."""
    matched_share: float
    parallax_degrees: float
    evidence: float
    """How much of the movement the views share, as a logarithm, beyond what chance gives.

    Each further person who is matched adds to it.
    """
    score: float
    """Higher is better."""
    rival: Clock | None = None
    """Another that fits about as well."""
    moves_alike: bool = False
    """Whether two people's poses run alike at some offset, wherever the cameras may be."""

    @property
    def agrees(self) -> bool:
        """Whether the keypoints lie as they do in two views of one scene."""
        is_matched = self.matched_share >= TUNING.min_matched_share
        return is_matched and self.error_sigmas <= TUNING.max_error_sigmas

    @property
    def is_accepted(self) -> bool:
        """Whether they agree, and something shows that they were filmed at these times."""
        is_shown = self.evidence >= TUNING.min_evidence and self.score >= TUNING.min_score
        return self.agrees and (self.synced_by != "motion" or is_shown)

    @property
    def is_doubtful(self) -> bool:
        """Whether it was timed by motion alone, and by so little that chance could have done it."""
        return self.synced_by == "motion" and self.score < TUNING.doubtful_score

    @property
    def rank(self) -> tuple[bool, bool, float]:
        """The lowest is the best. It takes more than doubtful motion to overrule sound."""
        return not self.is_accepted, self.is_accepted and self.is_doubtful, -self.score


def register(
    reference: Sequence[Reading],
    view: Sequence[Reading],
    heard: Sequence[Clock] = (),
    given: Clock | None = None,
) -> Registration | None:
    """The best fit, accepted or not. None if the views never see anyone at the same time.

    Clocks are in frames. A `given` one is kept as it is, but for any drift.
    """
    candidates = sorted(_candidates(reference, view, heard, given), key=lambda c: -c.promise)
    tried: list[Registration] = []
    for candidate in candidates:
        # Sound can mislead, as when two takes have one backing track.
        is_settled = any(fit.is_accepted and fit.evidence > TUNING.sure_evidence for fit in tried)
        is_unlikely = candidate.promise < candidates[0].promise - TUNING.candidate_margin
        if len(tried) >= TUNING.max_candidates or (is_settled and is_unlikely):
            break
        if not any(_covers(fit, candidate) for fit in tried):
            tried.append(_fitted(candidate))
    if not tried:
        return None
    best, *others = sorted(tried, key=lambda fit: fit.rank)
    rivals = (
        fit.calibration.clock
        for fit in others
        if fit.is_accepted
        and fit.score > best.score - TUNING.rival_margin
        and abs(fit.calibration.clock.start - best.calibration.clock.start)
        > SYNC_TUNING.peak_spacing_frames
    )
    moves_alike = max(each.significance for each in candidates) > TUNING.alike_significance
    return replace(best, rival=next(rivals, None), moves_alike=moves_alike)


def refined(fit: Registration, reference: CameraPath) -> Registration:
    """Fitted to more frames. The `reference` camera takes the place of its own, and is held."""
    start = Calibration(reference, fit.theirs.camera, fit.calibration.clock)
    priors = replace(_priors(fit.ours, fit.theirs, fit.synced_by), reference_log_focal=0)
    calibration = calibrate(start, _matches(fit.partners, fit), priors, TUNING.fine_frames)
    partners = match_people(calibration, fit.ours.people, fit.theirs.people)
    return replace(fit, calibration=calibration, partners=partners)


def _candidates(
    reference: Sequence[Reading],
    view: Sequence[Reading],
    heard: Sequence[Clock],
    given: Clock | None,
) -> Iterator[_Candidate]:
    known: list[tuple[Clock, SyncedBy]]
    known = [(given, "user")] if given else [(clock, "sound") for clock in heard]
    for ours, theirs in product(reference, view):
        seeds = [n for n, poses in enumerate(ours.people) if poses.seen.any()][: TUNING.max_seeds]
        for a, b in product(seeds, range(len(theirs.people))):
            found = correlate(ours.people[a], theirs.people[b])
            significance, middle = found.significance, len(ours.camera) / 2
            peaks = [] if given else sorted(found.peaks(), key=lambda row: -significance[row])
            for row in peaks[: TUNING.max_candidates]:
                clock = Clock(float(found.lags[row]))
                yield _Candidate(ours, theirs, (a, b), clock, "motion", significance[row])
            for clock, source in known:
                row = found.row(clock(middle) - middle)
                at = clock(np.arange(len(ours.camera), dtype=float))
                shared = ours.people[a].seen & theirs.people[b].seen_at(at)
                if shared.sum() >= SYNC_TUNING.min_shared_s * FPS:
                    yield _Candidate(ours, theirs, (a, b), clock, source, significance[row])


def _covers(fit: Registration, candidate: _Candidate) -> bool:
    """Whether the candidate would only lead to this fit again."""
    (a, b), apart = candidate.pair, fit.calibration.clock.start - candidate.clock.start
    is_same = fit.ours is candidate.ours and fit.theirs is candidate.theirs
    return is_same and abs(apart) < 1.5 and bool((fit.partners[a] == b).any())


def _priors(ours: Reading, theirs: Reading, synced_by: SyncedBy) -> Priors:
    # A moving camera's turns were worked out for its focal length.
    lag = {"sound": TUNING.sound_lag_sigma_frames, "motion": TUNING.motion_lag_sigma_frames}
    return Priors(
        TUNING.reference_log_focal_sigma * (not (ours.moves or ours.focal_is_known)),
        TUNING.log_focal_sigma * (not (theirs.moves or theirs.focal_is_known)),
        lag.get(synced_by, 0),
        TUNING.rate_sigma * (len(ours.camera) > TUNING.drift_after_s * FPS),
    )


def _matches(partners: Ints, of: _Candidate | Registration) -> list[Match]:
    """The earliest person's longest comes first, and so sets the scale."""
    by_person = matches_in(partners, of.ours.people, of.theirs.people).values()
    return [match for own in by_person for match in sorted(own, key=lambda m: -len(m.frames))]


def _fitted(candidate: _Candidate) -> Registration:
    ours, theirs, (a, b) = candidate.ours, candidate.theirs, candidate.pair
    at = candidate.clock(np.arange(len(ours.camera), dtype=float))
    frames = np.flatnonzero(ours.people[a].seen & theirs.people[b].seen_at(at))
    seed = Match(ours.people[a], theirs.people[b], frames)
    start = Calibration(ours.camera, theirs.camera, candidate.clock)
    priors = _priors(ours, theirs, candidate.synced_by)
    calibration = calibrate(start, [seed], priors, TUNING.rough_frames)
    partners = match_people(calibration, ours.people, theirs.people, roughly=True)
    if len(matches := _matches(partners, candidate)) > 1:
        start = replace(start, clock=calibration.clock)
        calibration = calibrate(start, matches, priors, TUNING.rough_frames)
    partners = match_people(calibration, ours.people, theirs.people)

    is_matched = partners[a, frames] != NOBODY
    # Where another track takes the person over, that is no error.
    own = np.full((1, len(at)), NOBODY)
    own[0, frames] = np.where(is_matched, partners[a, frames], b)
    pieces = matches_in(own, [seed.reference], theirs.people)[0]
    pieces = [match.thinned(TUNING.scored_frames) for match in pieces]
    found = [disagreement(calibration, match) for match in pieces]
    sigmas = np.concatenate([d.sigmas for d in found] + [np.full((1, 2), np.inf)])
    error, in_depth = np.median(sigmas, axis=0).tolist()
    people = (partners[:, frames] != NOBODY).mean(axis=1).sum()
    evidence = _explained(pieces, found, ours.camera.intrinsics)
    evidence -= SYNC_TUNING.chance_z * (FPS / len(frames)) ** 0.5
    evidence += TUNING.person_bonus * (people - 1)
    # Cameras that film one take mostly overlap, while a brief likeness is easily found.
    overlap = len(frames) / min(seed.reference.seen.sum(), seed.view.seen.sum())
    evidence += TUNING.overlap_weight * min(float(np.log(2 * overlap)), 0)
    return Registration(
        ours,
        theirs,
        calibration,
        candidate.synced_by,
        partners,
        error,
        float(is_matched.mean()),
        float(np.degrees(np.median(np.concatenate([d.parallax for d in found])))),
        evidence,
        candidate.bonus + evidence - np.log(np.hypot(error, in_depth) + 0.05),
    )


def _explained(pieces: Sequence[Match], found: Sequence[Disagreement], lens: Intrinsics) -> float:
    """The logarithm of the limbs' movement over what the views differ by as they move.

    The movement is in the reference's picture and without the travel, so that no camera's place
    can swell it.
    """
    losses = np.full(2, 1e-3)
    for match, each in zip(pieces, found, strict=True):
        rays, distances = match.reference[match.frames].in_camera(lens)
        body = (rays - weighted_mean(rays, each.precisions)) * distances.mean(axis=1)[:, None, None]
        # A keypoint that two views always place differently says nothing of time.
        moves, misses = (
            values - weighted_mean(values.swapaxes(0, 1), each.precisions.T)[:, 0]
            for values in (body, each.epipolar[..., None])
        )
        squares = np.stack([dot(moves, moves) / 2, dot(misses, misses)])
        losses += np.log1p(squares * each.precisions).sum(axis=(1, 2))
    return float(np.log(losses[0] / losses[1]))
