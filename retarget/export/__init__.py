"""From humanoid motion to the bytes of a file, on any rig."""
