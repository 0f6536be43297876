"""Controls, icons and the theme."""
