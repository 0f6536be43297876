"""Read and write FBX."""
