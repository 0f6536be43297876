"""Drawing characters and keypoints."""
