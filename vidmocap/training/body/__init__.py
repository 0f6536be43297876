"""Fine-tune the body network on rendered people and drawings."""
