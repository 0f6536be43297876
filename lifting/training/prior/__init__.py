"""Train the motion prior's two networks, from the corpus alone."""
