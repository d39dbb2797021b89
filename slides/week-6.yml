- question: "Week 6: From the test to real use"
  text:
    - Your evaluation has no leak, a valid interval and a baseline.
    - Could the score still be badly wrong in use?
  notes: >-
    Collect ways in which it could. Most will be kinds of "the rows are different". For
    the activity, each pair needs a paper or a model card that reports a score. Bring a
    few spares.

- chapter: 14
  question: What if the model meets different rows?
  text:
    - "A model of white wines has an accuracy of **{cross-validation: ? reds}**. On reds it gets **{reds: ?}**."
    - Could you have known before anyone tasted them?
  notes: >-
    Cross-validation made no mistake. It answered a question about white wine. Stress
    that we have the reds' measurements, and lack only their labels.

- title: Ask a classifier to tell old rows from new
  figure: The reds lie where
  text:
    - This is **adversarial validation**, and it needs no labels.
    - "With no shift, its AUC is about 0.5. Here it is **{red from white: ?}**."
    - That is a reason to look, and no measure of the harm.
  notes: >-
    Ask what a column of dates would do. It would separate old from new perfectly, and
    matter not at all if the model never used it.

- title: A new mix is enough to change the score
  figure: More hard rows
  text:
    - A score averages easy rows and hard ones.
    - In **covariate shift**, only their mix changes.
    - So **weight** each test row by its share in production, over its share in your data.
  notes: >-
    Covariate shift is one kind of distribution shift. Ask what weight a young row should
    get, and an older one, before you show the next slide.

- title: "Worked example: importance weights"
  text:
    - The model is 90% accurate for the young, and 60% for the older. The young are 80% of the test set, and 30% of production.
  worked:
    The plain test score: 0.8 × 90% + 0.2 × 60% = **84%**
    Weight of a young row: 0.3 / 0.8 = 0.375
    Weight of an older row: 0.7 / 0.2 = 3.5
    The weighted score: (72 × 0.375 + 12 × 3.5) / 100 = **69%**
    Effective sample size: 100² / (80 × 0.375² + 20 × 3.5²) = 39
  notes: The model gets 72 of the 80 young rows right, and 12 of the 20 older ones. Most of the answer rests on those 20 rows, so the variance is higher.

- title: Predict
  text:
    - Your survey of {N_ROWS} people favours the young. The model is for everyone.
    - Which estimate comes **closest** to its score in production?
  options:
    - Plain cross-validation on the survey
    - The same, with weights learned from unlabelled rows
    - A test on {N_LABELS} newly labelled production rows
  notes: >-
    The chance of taking part halves with every ten years of age. The answer is B, though
    C is a good guess. Tell those who chose it that their turn will come.

- title: Weights trade the bias for a little variance
  figure: Weights remove the bias
  text:
    - Plain cross-validation is the steadiest, and **{of the four, and ? points too high} points** too high.
    - Learned weights cut the RMSE to **{cut the RMSE from * points to ?.}**.
    - The few new labels leave {That beats the ? of}.
  notes: >-
    The young are easy to predict, since hardly any has a high income. These are the easy
    textbook rows of week 1. More survey rows would not help.

- title: No weight can stand in for a missing row
  figure: Under a strong shift
  text:
    - Under a strong shift, a few rows carry all the weight.
    - Weights also miss **concept shift**, where the same features come to mean something else.
    - Keep labelling a small random sample.
  notes: >-
    Find where the lines cross, and give C's voters their due. Only new labels are
    unbiased under every kind of shift. The rows that users complain about are not a
    random sample.

- title: "In code: adversarial validation"
  imports: |
    import numpy as np
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis as LDA
    from sklearn.model_selection import cross_val_score
    from helpers.datasets import load_wine_quality
  code: |
    wines = load_wine_quality().drop_duplicates().sample(frac=1, random_state=0)
    X = wines.drop(columns=["colour", "quality"])  # no labels are needed
    new_rows = {
        "a random half": np.arange(len(X)) % 2 == 0,
        "the red wines": wines["colour"] == "red",
    }
    for name, is_new in new_rows.items():
        auc = cross_val_score(LDA(), X, is_new, scoring="roc_auc").mean()
        print(f"{name}: ROC AUC {auc:.3f}")
  text:
    - An AUC near 0.5 shows no shift that this classifier can detect.
  notes: A linear classifier misses some shifts, such as a wider spread. The book's adversarial_validation uses boosting, and names the features.

- quiz: AUC of 0.50
  notes: Ask what this check never looks at. It sees the features, and not one label.

- chapter: 17
  question: So which method should you use?
  text:
    - Holdout, repeated holdout, k-fold, leave-one-out, the bootstrap…
    - We put ten methods on one scorecard.
  notes: >-
    Ask each student to write down the one that they would now use by default, and why.

- title: Predict
  text:
    - You have 50 independent rows, and use 5-fold.
    - Which change would most reduce the error of your estimate?
  options:
    - Repeated 10-fold
    - Leave-one-out
    - The .632+ bootstrap
    - Four times the rows
  notes: >-
    The answer is D. The more useful question is how much the other three gain. Take
    guesses as a percentage before you show the scorecard.

- title: More rows beat a cleverer method
  figure: twice the error of k-fold
  text:
    - Six methods have {have from ? to * times} to {have from * to ? times} times the RMSE of 5×10-fold. They share the same sampling variation.
    - One holdout has **{and has ? times the error}** times.
    - More rows take LDA's from {for LDA from ? points} points to **{for LDA from * points to ?.}**.
  notes: >-
    Read down a column first, to find the broad pale middle. Then read along a line. The
    blends are good for LDA and poor for 1-NN, so no method wins everywhere.

- title: The methods differ most in their intervals
  figure: keeps near its promise
  text:
    - Corrected t on 5×10-fold can cover as little as **{Corrected t on 5×10-fold falls to ?%}%**.
    - The rule keeps about 90% or more. On one 5-fold it is {so the interval is ?% wider}% wider.
    - With many features, one holdout falls to {With many, its coverage falls to ?%}%.
  notes: >-
    For a tenth of the fits, the estimate from 5-fold has only {with the rule has ?% more error}% more error.
    Judge each line by its leftmost mark, since you do not know which setting is yours.
    The evidence is from tables of modest size, with no deep networks, text or large images.

- title: First, test as you will deploy
  figure: then spend what you can
  crop: 4-65
  text:
    - Where does the chart send these?
    - Next year's sales, for the same 40 shops
    - Scans of new patients
  notes: >-
    The answers are walk-forward validation, and a split by patient. A wrong turn here
    costs far more than any on the next slide.

- title: Then spend the fits that you can afford
  figure: then spend what you can
  crop: 65-100
  text:
    - And where do these end?
    - The scans, with a quick learner
    - Two million independent rows, and a day for each fit
  notes: >-
    The answers are 5×10-fold by patient, and one holdout. A holdout needs plenty of rows
    for training, as well as for testing.

- title: "Worked example: more fits, or more rows?"
  text:
    - The accuracy is near 80%. Estimate the standard error, in points, from the number of different rows that are tested.
  worked:
    50 rows, one 20% holdout: √(80 × 20 / 10) = **12.6**
    50 rows, 5-fold: √(80 × 20 / 50) = **5.7**
    50 rows, 5×10-fold: The same 50 rows, so about the same
    200 rows, 5-fold: √(80 × 20 / 200) = **2.8**
  notes: This leaves out the variation between fitted models, which repeats do reduce. Compare the figures with the scorecard.

- title: "In code: the default, with a baseline"
  imports: |
    from sklearn.datasets import load_breast_cancer
    from sklearn.dummy import DummyClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
  code: |
    from helpers import evaluate
    X, y = load_breast_cancer(return_X_y=True)
    model = make_pipeline(StandardScaler(), LogisticRegression())
    print(evaluate(model, X, y, random_state=0))  # pass groups= if you have them
    baseline = evaluate(DummyClassifier(), X, y, random_state=0)
    print(f"baseline: {baseline.estimate:.3f}")
  text:
    - Report the design, the estimate, the interval and the baseline.
  notes: Ask what the call cannot know. It does not know how the model will be used, or what else you tried.

- title: "Your turn: audit a published result"
  text:
    - In pairs, take one reported score. Which of these eight can you find?
    - The **use**, and the **data**, with its counts of rows, groups and the rarest class
    - The **metric** with a baseline, and the **splits**
    - What was **fitted inside** them, and a named **interval**
    - "**Everything else** that was tried, and the **model delivered**"
    - Which missing item could change the conclusion most?
  notes: >-
    Allow fifteen minutes, with chapter 17's checklist open. Tally the eight items on the
    board. Have each pair write the one question that they would send to the authors.
    "Not reported" does not mean "done wrong".

- quiz: another country
  notes: Every box of the chart assumes that the rows to come resemble the rows that you have.

- chapter: 18
  question: What can you honestly say about your own table?
  text:
    - You have a file, a column to predict, and someone who will ask how good the model is.
  notes: >-
    Chapter 18 is a notebook to copy, with one cell to edit. If there is time, run it on
    a student's file. When it stops, read the message aloud, for it is asking a question.

- title: Only you know how the model will be used
  figure: Hold out whatever will be new
  text:
    - Give the notebook a `path` and a `target`, and check what it read.
    - Set `group` for new customers, and `time` for later dates.
    - Ask of each column, "will I know this when I predict?"
  notes: >-
    The notebook looks for signs of groups and time, and stops to ask. It cannot know
    that a "reason for leaving" is filled in only afterwards. Such columns go in ignore.

- title: Predict
  text:
    - "{N_CUSTOMERS} customers visit {N_VISITS} times each. You drop their id, fit a linear model, and run stratified 10-fold by row."
    - How often does the 95% interval hold the accuracy on **new** customers?
  options:
    - About 95% of the time
    - About half the time
    - Almost never
  notes: >-
    Mention that the features are age, plan, minutes in the shop and town, and that each
    customer has a strong personal tendency. The answer is C. Ask which column is to blame.

- title: Dropping the id does not stop the leak
  figure: far too optimistic
  text:
    - A split by row reports **{The split by row reports ?%}%**. The truth is **{where the truth is ?%}%**.
    - With few customers to a town, the town says who is who.
    - Split by customer, the interval covers {interval covers the truth on ?% of the tables (Monte}% of the time.
  notes: >-
    The town has no effect at all on buying. The model learns each customer's tendency
    through it, and is then tested on those same customers.

- title: A valid interval may be a wide one
  figure: wide, and seldom miss
  text:
    - These are **{? points on average} points** wide on average.
    - The table has {The table has ? rows} rows, but its **effective sample size** is nearer to {N_CUSTOMERS}.
    - Would the model be worth using at the worse end?
  notes: >-
    Ask what they would tell the firm's manager. "We cannot tell yet, and need more
    customers" is a result. The notebook writes the paragraph for the report.

- title: "Worked example: how many rows is this table worth?"
  text:
    - 100 customers visit 8 times each. The accuracy is near 60%. How wide is the 95% interval, in points?
  worked:
    If all 800 rows were independent: 2 × 1.96 × √(60 × 40 / 800) = **6.8**
    If a customer's rows were copies: 2 × 1.96 × √(60 × 40 / 100) = **19.2**
    The simulated tables: "**{? points on average}**, so nearer to 100 rows than 800"
  notes: This is the effective sample size. More visits from the same customers would add very little.

- title: "In code: say how the model will be used"
  imports: |
    from helpers import own_data
    from helpers.datasets import load_vowel
  code: |
    settings = own_data.Settings(
        path=load_vowel(),  # or a file, as in "visits.csv"
        target="vowel",
        group="speaker",  # the model is for new speakers
        time=False,
    )
    table = own_data.read_table(settings)
    print(*own_data.choose_splits(table))
  text:
    - The split follows from the use. The notebook then fits, scores and reports.
  notes: Delete the line with group and run it again, so that the room sees the notebook stop and ask.

- quiz: no warnings
  notes: A tool can check the table. It cannot check how the table came to be.

- chapter:
  title: To take away
  text:
    - A score holds for rows like those that you tested. After a shift, weight them or label new ones.
    - Match the split to the use. After that, more rows help more than a cleverer method.
    - Report the split, the interval, a baseline, and all that you tried.
  homework: "**Assignment 4** is set today. For next week, read chapters 19, 20 and 21."
  notes: >-
    Return to the list from the start of the class. For each way of going wrong, ask
    which check would catch it, and whether that check needs new labels.
