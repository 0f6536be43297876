"""One module per file format. Only these convert units, axes and angles."""
