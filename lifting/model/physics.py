"""Physical constants."""

GRAVITY_M_PER_S2 = 9.81
