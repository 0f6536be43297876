"""Every feature's time, through the command line, the API and the app, at two sizes of input."""
