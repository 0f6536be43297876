"""Give a take's world its true size. Cameras alone cannot tell it, however many there are."""

from dataclasses import replace

from retarget.model.humanoid import HEIGHT_M, height
from vidmocap.take.model import Person, Shot, Take


def stature(person: Person) -> float:
    """Their size against the standard one."""
    return height(person.motion.skeleton) / HEIGHT_M


def at_height(take: Take) -> Take:
    """With people, paths and cameras scaled so that the main performer is `height_m` tall."""
    if take.height_m is None:
        return take
    factor = take.height_m / height(take.people[0].motion.skeleton)
    people = (replace(person, motion=person.motion.scaled(factor)) for person in take.people)
    shots = (scaled_shot(shot, factor) for shot in take.shots)
    return replace(take, shots=tuple(shots), people=tuple(people))


def scaled_shot(shot: Shot, factor: float) -> Shot:
    """With its cameras in a world that is larger by a factor."""
    cameras = (replace(v.camera, positions=v.camera.positions * factor) for v in shot.views)
    views = (replace(v, camera=camera) for v, camera in zip(shot.views, cameras, strict=True))
    return replace(shot, views=tuple(views))
