"""What the lifter is given: keypoints, tracks and cameras."""
