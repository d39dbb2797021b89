"""From scores and influence to estimates, intervals and tests.

The default interval is made in four steps, a module each:

scored       holds predictions, a metric and a design, and runs the steps.
variability  is how the estimate would move with other units and other splits.
designs      turns that into a variance, in the way that the splits call for. With
             repeated splits, `refits` measures how the fitted models vary. With one
             k-fold, `unrepeated` makes do without.
bounds       turns a variance into an interval's two bounds, or a p-value.

`evaluation`, `finished` and `compare` are what readers call, and `named` has the
published methods that the chapters teach. `_scoring` explains the words used here.
"""
