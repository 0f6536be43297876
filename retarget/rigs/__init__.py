"""Other people's skeletons, and how motion passes between them and the humanoid."""
