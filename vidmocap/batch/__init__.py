"""Convert many files into one folder, here or on a cluster."""
