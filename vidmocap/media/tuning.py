"""The numbers that tune decoding, seeking and the waits for a webcam."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DecodeTuning:
    max_side_px: int = 1920
    """Larger frames are scaled down. The networks see 256 pixels of a person, so none is lost."""
    one_thread_px: int = 1920 * 1088
    """On two cores, frames up to this area are decoded by a single thread."""
    matte_level: int = 200
    """The grey, from 0 to 255, that is put behind transparent pixels."""
    hdr_knee: float = 0.75
    """The share of diffuse white above which tone mapping compresses highlights."""
    truncation_s: float = 0.5
    """A video that ends this long before its expected end has been cut short."""
    seek_retry_s: float = 5.0
    """How much earlier to seek again when a seek lands after its target."""
    scrub_max_side_px: int = 1280
    """The size of the frames that a scrubber gives and caches."""
    scrub_cache_frames: int = 48
    """How many it caches. A step back decodes a third of these, ready for further steps."""
    scrub_decode_ahead_s: float = 1.5
    """Decoding on through this much is quicker than seeking."""
    sound_slip_s: float = 0.012
    """Sound that is this far from its timestamps is put back, by a cut or by silence."""
    sound_lead_in_s: float = 1.0
    """A seek in sound aims this much early: decoders need a run-up, and some files land late."""


@dataclass(frozen=True)
class WebcamTuning:
    open_timeout_s: float = 40.0
    """For the first frame. Windows may take 4 s to open a camera, and 4 s for each setting."""
    stall_timeout_s: float = 3.0
    """For each later frame."""
    permission_timeout_s: float = 30.0
    """For the user to allow the camera's use."""
    permission_retry_s: float = 1.0
    """Between attempts to open it meanwhile."""
    max_failed_reads: int = 10
    """So many in a row mean that the camera is gone."""
    read_retry_s: float = 0.03
    """The pause after each of those."""
    max_probed_cameras: int = 8
    """How many numbers are tried, where the system does not list its cameras."""


@dataclass(frozen=True)
class SoundTuning:
    rate: int = 48_000
    """Samples a second, of what is played and of a preview's sound."""
    chunk_samples: int = 48_000
    """Sound is cached in pieces of this length."""
    cached_chunks: int = 16
    decode_ahead_s: float = 1.0
    """How far ahead of the speaker it is decoded."""
    poll_s: float = 0.03
    """How often that is seen to."""
    latency_s: float = 0.08
    """What a device is asked to buffer. Python may keep its callback waiting for some of this."""
    idle_s: float = 2.0
    """After this long with nothing to play, the speaker is closed."""
    retry_after_s: float = 2.0
    """A speaker that fails twice within this is given up until something is next played."""
    clock_slip_s: float = 0.015
    """A device's count of samples is put right once it is this far from the wall clock."""
    clock_blocks: int = 12
    """That is judged over so many callbacks."""


DECODE, WEBCAM, SOUND = DecodeTuning(), WebcamTuning(), SoundTuning()
