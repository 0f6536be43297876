"""Make labelled drawings, and fine-tune the body network on them."""
