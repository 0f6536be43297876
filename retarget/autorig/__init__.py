"""Give a bare humanoid mesh a skeleton and skin weights, from its geometry."""
