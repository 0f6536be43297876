"""Write USD with UsdSkel, through Pixar's library."""
