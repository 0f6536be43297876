"""The peer for hands and face, MediaPipe's Holistic graph: python holistic.py VIDEO

It only finds landmarks, and writes nothing.
"""

import sys

import av
import mediapipe

if __name__ == "__main__":
    with av.open(sys.argv[1]) as video, mediapipe.solutions.holistic.Holistic() as graph:
        video.streams.video[0].thread_type = "AUTO"
        for frame in video.decode(video=0):
            graph.process(frame.to_ndarray(format="rgb24"))
