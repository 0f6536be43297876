"""The terms of the problem, one to a module. Each yields `Residuals`.

A term's weights come from standard deviations, measured on rendered shots of corpus motion. An
error lasts for some time, so a row counts only as its share of that time: `step_s / persistence_s`.
An `outlier` is the residual past which a row begins to lose its weight.
"""
