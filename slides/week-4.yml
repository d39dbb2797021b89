- question: "Week 4: Valid intervals, valid splits"
  text:
    - Cross-validation said 95%, give or take 1. In use, the model gets 63%.
    - There was no bug. Was the interval wrong, or the split?
  notes: >-
    Take a vote, and leave it open. An interval can be too narrow, and it can be in the
    wrong place. The first part of today is about width, and the other two about place.
    Have chapter 10 open on the website, at its slider.

- chapter: 10
  question: Cross-validation says 81%. Could the truth be 75%?
  text:
    - Ask the same hundred people fifty times, and you still have a poll of a hundred.
  notes: >-
    For one holdout, Wilson's interval answers this. For many splits there is no exact
    answer. We find where last week's corrected t fails, and then build a better interval.

- title: One dataset cannot show its own sampling error
  figure: Repeats agree with each other
  text:
    - Easy rows raise the score of every split made from them.
    - So the splits' scores are **correlated**.
    - Corrected t has to guess by how much.
  notes: >-
    Cover all but one cluster, and its dash. That is all you ever see. Ask how anyone
    could tell from it how far away the dash is.

- title: "Your turn: where will corrected t fail?"
  text:
    - We run 10-fold five times, stratified for classifiers, on problems whose truth we know.
    - Where will its 95% interval cover **least often**?
  options:
    - Two equally common classes
    - Patients with several scans, and a rare illness
    - 1-NN on coin flips
    - An easy problem, with hardly any mistakes
    - Squared error, on a few real wines
  notes: >-
    Give pairs three minutes, and ask for a reason with each vote. The answer is B.
    Stratifying gives every fold the same number of ill patients, so the folds cannot show
    that this number varies. Show the result with the chapter's slider at its first step.
    It has a sixth problem, least squares with many features.

- title: Rows vary, and so do fitted models
  figure: Rows vary, and so do
  text:
    - Read **down**. Some rows are harder than others.
    - Read **across**. The row is the same, and the model changes.
    - Each row also trains the models that test the others.
  notes: >-
    This small table is made up. Point to rows 7 and 8, which change together when they
    share a fold. Repeats let us measure all three effects, with no more fits.

- title: Four steps make the book's rule
  text:
    - "**Measure how the units vary.** A unit is a row, or a group such as a patient."
    - "**Measure how the refits vary,** from the repeats."
    - "**Allow for pessimism.** Raise the upper bound if the learner is unstable."
    - "**Allow for what the sample missed.** A perfect score on 100 rows still leaves room for an accuracy of {100 rows: down to ?}."
  notes: >-
    Move the slider a step at a time, and ask first which problem each step will fix. The
    first is for the patients, the second for 1-NN and many features, and the third for
    many features again. The last is Wilson's idea, for the easy problem and the wines.
    The rule is the book's own, and not a published method. Its evidence is simulation.

- title: "Worked example: rows vary, and so do refits"
  text:
    - You run 5×10-fold on 100 rows. The variance is *B* = 0.14 between rows, *W* = 0.040 within a row, and *F* = 0.048 between folds.
  worked:
    Standard error from rows alone: √(0.14 / 100) = **3.7%**
    Covariance, *C* = *k* (*F* − *W*): 10 × (0.048 − 0.040) = 0.08
    Variance, (*B* + *C*) / *n*: (0.14 + 0.08) / 100 = 0.0022
    Standard error with the refits: √0.0022 = **4.7%**
  notes: >-
    These are steps 1 and 2. If a fold's results were independent, F would equal W, and
    nothing would be added. Two rows share a fold in only one repeat out of k, which is
    why we multiply by k.

- title: The interval is wide where it must be
  figure: paid for in width
  crop: 4-54
  text:
    - The rule covers from **{The rule covers ?–}%** to **{The rule covers *–?%}%** on all six.
    - For the patients, corrected t covered only {patients it covers only ?%}%.
    - There, the rule is {For the patients it is ? times} times as wide.
  notes: >-
    This is the slider's last step, and the interval that evaluate prints. Ask why these
    results are weak evidence. The problems were chosen to show what each step does.

- title: Test the rule on problems that it has not seen
  figure: worst failures
  text:
    - Corrected t is under 90% in **{is under 90% in ? of}** of {is under 90% in * of ? settings} settings, and the rule in **{and the rule in ?.}**.
    - Keep the repeats. One 5-fold covers too, but is {but is typically ?% wider}% wider.
    - No interval allows for data leakage.
  notes: >-
    Each dot is a whole simulation. Look at the left-hand tails, and not at the middles.
    The last point leads into the rest of the class.

- title: "In code: three intervals from the same fits"
  imports: |
    from sklearn.datasets import load_diabetes
    from sklearn.linear_model import LinearRegression
  code: |
    from helpers import evaluate
    X, y = load_diabetes(return_X_y=True)
    metric = "neg_mean_absolute_error"  # negated, so that higher is better
    result = evaluate(LinearRegression(), X, y, scoring=metric, random_state=0)
    print(result.interval("naive_t"))  # never report this one
    print(result.interval("corrected_t"))
    print(result.interval())  # the book's rule
  text:
    - On an easy table the last two roughly agree. Naive t is far too narrow.
  notes: One dataset cannot show which interval is right. That takes many datasets and a known truth, as on the last two slides.

- quiz: no mistake on 40 patients
  notes: Two steps are at work. Count the patients, and then think as Wilson would.

- chapter: 11
  question: What if the rows come in time order?
  text:
    - It is New Year's Eve 2011. You have a year of hourly bike rentals.
    - How well will your model predict 2012?
  notes: >-
    Ask what a shuffled split lets the model see when it predicts ten o'clock. It has
    studied nine and eleven o'clock of the same morning.

- title: Shuffling tests how well you fill in holes
  figure: not a reshuffle
  text:
    - Shuffling promises an R² of **{Shuffling promises ?,}**. 2012 delivers **{2012 delivers ?.}**.
    - Neighbouring hours share their errors (**autocorrelation**).
    - And the world **drifts**. Rentals grew by {Rentals grew by ?%}%.
  notes: >-
    These are two separate faults. A better split cures the first. No way of splitting
    2011 could have tested the model on the growth of 2012.

- title: "Worked example: walk-forward validation"
  text:
    - Sales in four weeks are 10, 12, 14 and 16. The model predicts the mean of the weeks that it was trained on.
  worked:
    Error in week 2: 12 − 10 = 2
    Error in week 3: 14 − (10 + 12) / 2 = 3
    Error in week 4: 16 − (10 + 12 + 14) / 3 = 4
    Mean absolute error (MAE): (2 + 3 + 4) / 3 = **3**
    Baseline, "same as last week": (2 + 2 + 2) / 3 = **2**
  notes: No prediction uses a later week. The errors grow because the series drifts, and the naive forecast wins.

- title: Train on the past, and test on what follows
  figure: at every date
  text:
    - Shuffling is optimistic at all {at all ? dates} dates.
    - A test on the latest month is unbiased, but has high variance.
    - So cut at several dates. This is **walk-forward validation**.
  notes: >-
    Above the line, the model did worse than promised. Ask which line is bias and which is variance. Score a naive forecast too, such as the same hour last week: over 2012 it
    beats the model that looked so good.

- title: Predict
  text:
    - Your model goes into service {N_DELAY} steps after its last training row.
    - What **gap** between training and test rows gives the truest estimate?
  options:
    - None, so as to waste no rows
    - "{N_DELAY} steps"
    - Four times that, to be safe
  notes: >-
    Labels arrive late, and releases take time. After the last slides, the cautious will
    choose C. The answer is B.

- title: Test as you will deploy
  figure: The right gap
  text:
    - With no gap, the error is {by ?, since it scores} too low. With the longest, it is {by ?. With a gap equal} too high.
    - The gap is a fact about your deployment, and no safety margin.
    - So are the training window, and how far ahead you predict.
  notes: >-
    MAE is the mean absolute error, so a lower estimate is more optimistic. With no gap you score a fresher
    model than you will ever run, and with a long one a staler one.

- title: "In code: shuffled, or forward in time?"
  imports: |
    from sklearn.model_selection import KFold, TimeSeriesSplit, cross_val_score
    from sklearn.tree import DecisionTreeRegressor
    from helpers.datasets import load_bike_sharing
  code: |
    hours = load_bike_sharing().sort_values(["date", "hour"])
    X = hours[["year", "month", "hour", "working_day", "temperature"]]
    tree = DecisionTreeRegressor(min_samples_leaf=5, random_state=0)
    for cv in [KFold(5, shuffle=True, random_state=0), TimeSeriesSplit(5)]:
        scores = cross_val_score(
            tree, X, hours["count"], cv=cv, scoring="neg_mean_absolute_error"
        )
        print(f"{type(cv).__name__:16} MAE", -scores.round())
  text:
    - The shuffled errors agree with each other, and are too low for a forecast.
  notes: TimeSeriesSplit trusts the order of the rows, which is why the first line sorts them. Its gap argument adds the delay.

- quiz: a day ahead
  notes: Ask of every column whether you would have known it at the time. No splitter can check that.

- chapter: 12
  question: No test row was trained on. How did the model cheat?
  text:
    - "A vowel recogniser scores **{by row: ? by speaker}** in cross-validation."
    - "On new voices it scores **{by speaker: ?}**."
  notes: >-
    Let the room ask questions about the data until someone finds it. Fifteen people
    spoke, and each recording was cut into six rows. The speaker was never a feature.

- title: Keep each group on one side
  figure: Only a group split
  text:
    - "**Data leakage** is information that the model has in the test, and will lack in use."
    - Split by row, it can recognise the speaker.
    - Hold out whatever will be new.
  notes: >-
    Ask for the groups in students' own data: patients, customers, schools, documents.
    If the model will meet the same people again, a group split is pessimistic.

- title: Predict
  text:
    - Each customer has {N_ROWS_EACH} very similar rows. The model is for new customers, but you split by row.
    - Whose score is too high?
  options:
    - Only that of 1-NN, which memorises
    - Both 1-NN's and LDA's, about equally
    - Both, but unequally
  notes: >-
    The answer is C. Most choose A, since a straight boundary cannot memorise. Ask why B
    would be the less harmful of the other two.

- title: The leak picks the wrong winner
  figure: both learners, 1-NN most
  text:
    - By row, 1-NN beats LDA by **{beats LDA by ?% to}%** to {beats LDA by *% to ?%}%.
    - On new customers it loses, by **{it loses, by ?% to}%** to {it loses, by *% to ?%}%.
    - Even for LDA, each customer tilts the boundary their way.
  notes: >-
    These customers are extreme on purpose, and milder ones leak little. A customer column
    does not tell you which you have. Split both ways, and the gap will.

- title: The interval must count groups too
  figure: counts rows shrinks
  text:
    - Here the split is sound.
    - Yet an interval that counts rows covers as little as **{rows only ?%. The default}%**.
    - For precision you need more customers, and not more rows.
  notes: >-
    A customer's rows are right or wrong together. These are the units from the first
    part of the class. Point out where the valid interval's width levels off.

- title: "Worked example: rows or speakers?"
  text:
    - Accuracy is 63% on 990 rows from 15 speakers. The speakers' own accuracies have an sd of 14 points. What is the margin of error?
  worked:
    Standard error, counting rows: √(63 × 37 / 990) = 1.5
    Its margin: 1.96 × 1.5 = **2.9**
    Counting speakers: 14 / √15 = 3.6
    Its margin, with Student's t: 2.14 × 3.6 = **7.7**
  notes: The second is a clustered standard error. The book's default interval starts from it, and also allows for variation between the fitted models.

- title: A leak can happen before the split
  figure: skill in pure noise
  text:
    - Select the best {N_KEPT} of {N_GENES} random features, and then cross-validate. Noise scores **{appears to be ? ±}%**.
    - The choice saw the test rows' labels.
    - Every step that learns goes in the pipeline.
  notes: >-
    Ask which other steps learn from data: scaling, imputation, encoding by the target,
    oversampling and tuning. Taking a logarithm does not.

- title: "In code: split by group"
  imports: |
    from sklearn.model_selection import GroupKFold, KFold, cross_val_score
    from sklearn.neighbors import KNeighborsClassifier
    from helpers.datasets import load_vowel
  code: |
    df = load_vowel()
    X, y = df.filter(regex=r"^f\d"), df["vowel"]  # the speaker is not a feature
    model = KNeighborsClassifier(1)
    shuffled = KFold(5, shuffle=True, random_state=0)
    by_row = cross_val_score(model, X, y, cv=shuffled)
    by_speaker = cross_val_score(
        model, X, y, cv=GroupKFold(5), groups=df["speaker"]
    )
    print(f"by row {by_row.mean():.0%}, by speaker {by_speaker.mean():.0%}")
  text:
    - Split both ways. The gap between the two scores shows the size of the leak.
  notes: This is a quicker learner than the chapter's forest, so the scores differ a little. StratifiedGroupKFold also keeps the mix of classes.

- quiz: drop the patient ID
  notes: Remind the room that the vowel recogniser was never told who was speaking.

- chapter:
  title: To take away
  text:
    - An interval must count what was drawn, and allow for what the sample missed.
    - Make the test rows new in the way that real ones will be, by time or by group.
    - Put every step that learns inside the folds.
  homework: "**Assignment 2** is set today. For next week, read chapters 13, 15 and 16."
  notes: >-
    Return to 95% against 63%. It is much like the vowels, and the split was at fault.
    A leak moves the whole interval without widening it.
