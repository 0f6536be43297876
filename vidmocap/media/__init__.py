"""Read and write video and pictures, and open webcams."""
