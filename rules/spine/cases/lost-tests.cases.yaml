version: 1
given: |
  commit_headline("c", "c1"). test_title("T", "s", "t"). test_title("U", "s", "u").
cases:
  - name: a test is lost if it is gone or skipped, and no other rule accounts for it
    given: |
      unrun("T"). unrun("Skipped"). listed_now("Skipped", "R"). unrun("Moved"). moved_test("Moved").
      unrun("Brief"). short_lived("Brief"). unrun("Red"). silenced("Red"). listed_now("Runs", "R").
      unrun("Hushed"). listed_now("Hushed", "R"). silenced("Hushed"). skipped_now("Hushed"). ran_earlier("Hushed").
      skipped_now("Here", "", "", "windows"). ran_earlier("Here", "", "", "windows").
      skipped_now("Always", "", "", "windows"). ran_earlier("Always", "", "", "linux").
    exactly:
      absent_test: ['absent_test("T")']
      stopped_test: ['stopped_test("Skipped")', 'stopped_test("Here")']
      lost_test: ['lost_test("T")', 'lost_test("Skipped")', 'lost_test("Here")']
      comparable_test: ['comparable_test("Here")']

  - name: a change to its file explains the loss only of a test whose job ran
    given: |
      changed_file("f", "modified"). touched("c", "f", "modified"). touched("c", "back", "modified").
      lost_test("T"). ran_earlier("T", run: "Linux"). written_in("T", "f").
      lost_test("U"). ran_earlier("U", run: "Win"). lost_job("Win", "windows"). written_in("U", "f").
      comparable_test("Back"). written_in("Back", "back"). taken_out("Runs", "d").
      lost_test("Cut"). comparable_test("Cut"). written_in("Cut", "f"). taken_out("Cut", "d").
    exactly:
      explains_loss: ['explains_loss("T", "c")', 'explains_loss("Cut", "d")']
      unexplained_loss: ['unexplained_loss("U")']
    findings: ['missing-test:windows']

  - name: a test with a successor is not missing, nor one whose earlier result an obligation accepts
    given: |
      lost_test("T"). succeeded_test("T"). evidence_from("O", "history"). lost_test("U"). current("O", "U").
      current("O", "Runs"). lost_test("V"). current("P", "V").
    exactly:
      taken_from_history: ['taken_from_history("U")']
      unexplained_loss: ['unexplained_loss("V")']

  - name: a lost test belongs to its file, or else to its suite
    given: |
      lost_test("T"). test_file("T", "f"). lost_test("U"). lost_test("V"). test_title("V", "", "v").
      lost_test("W"). test_title("W", "", "w"). test_file("W", "f"). test_file("X", "f").
      test_title("Y", "s"). test_title("Z", "").
    exactly:
      test_home:
        - test_home("T", "f", "f")
        - test_home("U", "s", "")
        - test_home("V", "(no suite)", "")
        - test_home("W", "f", "f")

  - name: a lost test with neither belongs to the one file that lost its title
    given: |
      lost_test("V"). test_title("V", "", "v"). title_removed("c", "V", "f", 1). title_removed("d", "V", "f", 2).
      lost_test("Two"). test_title("Two", "", "w"). title_removed("c", "Two", "f", 3). title_removed("c", "Two", "g", 3).
      lost_test("T"). title_removed("c", "T", "f", 4). test_title("Runs", "", "r"). title_removed("c", "Runs", "f", 5).
      lost_test("W"). test_title("W", "", "w"). test_file("W", "g"). title_removed("c", "W", "f", 6).
    exactly:
      test_home:
        - test_home("V", "f", "f")
        - test_home("Two", "(no suite)", "")
        - test_home("T", "s", "")
        - test_home("W", "g", "g")

  - name: each lost test has one fate
    given: |
      absent_test("T"). taken_out("T", "c"). reverts("c", "b"). absent_test("U"). taken_out("U", "d"). commit_headline("d", "d1").
      test_title("V", "s", "v"). absent_test("V"). taken_out("V", "c"). succeeded_test("V").
      test_title("D", "s", "d"). absent_test("D"). taken_out("D", "d"). succeeded_test("D"). lost_job("Mac", "mac").
      test_title("W", "s", "w"). stopped_test("W"). taken_out("W", "c").
      test_title("X", "s", "x"). absent_test("X"). ran_earlier("X", run: "Linux"). ran_earlier("X", run: "Win").
      test_title("Y", "s", "y"). stopped_test("Y"). comparable_test("Y"). lost_job("Win", "windows").
      test_title("Z", "s", "z"). absent_test("Z"). succeeded_test("Z"). comparable_test("Z"). ran_earlier("Runs", run: "Win").
      test_title("A", "s", "a"). absent_test("A"). ran_earlier("A", run: "Win").
      test_title("B", "s", "b"). stopped_test("B"). ran_earlier("B", run: "Win").
      test_title("C", "s", "c"). stopped_test("C"). taken_out("C", "d"). comparable_test("C").
    exactly:
      test_loss:
        - test_loss("s", "removed", "c1", "T")
        - test_loss("s", "removed", "", "U")
        - test_loss("s", "given other titles or parameters", "", "V")
        - test_loss("s", "given other titles or parameters", "", "D")
        - test_loss("s", "newly skipped", "", "W")
        - test_loss("s", "newly skipped", "", "C")
        - test_loss("s", "left out", "", "X")
        - test_loss("s", "skipped", "", "Y")
        - test_loss("windows", "lost with their job", "", "A")
        - test_loss("windows", "lost with their job", "", "B")
      removed_in:
        - removed_in("s", "removed", "c1", 1, "test", "was", "T", "t", "", "c", "c1")
        - removed_in("s", "removed", "", 1, "test", "was", "U", "u", "", "d", "d1")
      newly_skipped_in:
        - newly_skipped_in("s", "newly skipped", "", 2, "tests", "were", "W", "w", "", "c", "c1")
        - newly_skipped_in("s", "newly skipped", "", 2, "tests", "were", "C", "c", "", "d", "d1")
      reworded_in:
        - reworded_in("s", "given other titles or parameters", "", 2, "tests", "were", "V", "v", "", "c", "c1")
        - reworded_in("s", "given other titles or parameters", "", 2, "tests", "were", "D", "d", "", "d", "d1")
      left_out_of: ['left_out_of("s", "left out", "", 1, "test", "was", "X", "x", "")']
      skipped_in: ['skipped_in("s", "skipped", "", 1, "test", "was", "Y", "y", "")']
      lost_with_job:
        - lost_with_job("windows", "lost with their job", "", 2, "tests", "were", "A", "a", "")
        - lost_with_job("windows", "lost with their job", "", 2, "tests", "were", "B", "b", "")
    findings: ['removed-test:s', 'missing-test:s', 'missing-test:windows']
