"""What the solve leaves open: hands, face, hidden limbs, and time out of view."""
