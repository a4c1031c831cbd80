version: 1
given: |
  last_release("v", "v1").
cases:
  - name: a test follows its file, and is taken out with its title or its file
    given: |
      test_file("A", "a"). renamed("r", "a", "b"). changed_file("b", "deleted"). touched("d", "b", "deleted").
      test_file("Back", "c"). touched("d", "c", "deleted"). title_removed("e", "Cut", "f", 1). title_removed("e", "Edited").
      title_removed("e", "Visa", "f", 2). title_removed("e", "Amex", "f", 2).
      title_added("e", "Edited").
    exactly:
      written_in: ['written_in("A", "a")', 'written_in("A", "b")', 'written_in("Back", "c")']
      taken_out:
        - taken_out("A", "d")
        - taken_out("Cut", "e")
        - taken_out("Edited", "e")
        - taken_out("Visa", "e")
        - taken_out("Amex", "e")
      title_lost: ['title_lost("Cut")']

  - name: the commit that deletes a file did not take out the tests that had left it
    given: |
      changed_file("a", "deleted"). touched("d", "a", "deleted").
      test_file("Left", "a"). title_removed("m", "Left", "a", 1). title_added("m", "Left", "b", 1).
      test_file("Edited", "a"). title_removed("e", "Edited", "a", 2). title_added("e", "Edited", "a", 2).
    exactly:
      taken_out: ['taken_out("Left", "m")', 'taken_out("Edited", "e")', 'taken_out("Edited", "d")']

  - name: with no last release no file is followed
    without: ['last_release("v", "v1")']
    given: test_file("A", "a").
    exactly: { written_in: [] }

  - name: a test that is only skipped is not gone
    given: unrun("Gone"). unrun("Skipped"). listed_now("Skipped", "R").
    exactly: { gone_test: ['gone_test("Gone")'] }

  - name: tests are alike within a file, or among those whose titles the range touched
    given: |
      test_title("A", "s", "t 1", "t#"). written_in("A", "a"). runs_now("A"). title_removed("c", "A"). title_added("d", "B").
      test_title("B", "s", "u", "u"). written_in("B", "b"). test_title("C", "s", "v", "v"). written_in("C", "b").
    exactly:
      test_kin:
        - test_kin("title", "a", "t 1", "A")
        - test_kin("title", "the changed lines", "t 1", "A")
        - test_kin("title", "the changed lines", "u", "B")
        - test_kin("stem", "the changed lines", "t#", "A")
        - test_kin("stem", "the changed lines", "u", "B")
        - test_kin("title", "b", "u", "B")
        - test_kin("stem", "b", "u", "B")
        - test_kin("title", "b", "v", "C")
        - test_kin("stem", "b", "v", "C")
        - test_kin("stem", "a", "t#", "A")

  - name: with no file, a title counts across suites only if its suite is gone
    given: |
      test_title("Now", "new", "t", "t"). runs_now("Now"). listed_now("Now", "R").
      test_title("Was", "old", "t", "t"). test_title("Left", "new", "u", "u").
    exactly:
      test_kin:
        - test_kin("title", "", "t", "Now")
        - test_kin("title", "", "t", "Was")
        - test_kin("stem", "new", "t", "Now")
        - test_kin("stem", "old", "t", "Was")
        - test_kin("stem", "new", "u", "Left")

  - name: a test has moved if no fewer tests have its title
    given: |
      gone_test("A"). ran_earlier("A", commit: "v"). test_kin("title", "f", "t", "A"). test_kin("title", "f", "t", "B"). runs_now("B").
      gone_test("C"). ran_earlier("C", commit: "v"). test_kin("title", "f", "u", "C").
      ran_earlier("D", commit: "v"). runs_now("D"). test_kin("title", "f", "u", "D").
      ran_earlier("E", commit: "v"). runs_now("E"). test_kin("title", "f", "w", "E"). gone_test("Alone").
      gone_test("Last"). test_kin("title", "g", "t", "Last").
    exactly:
      kin_lost: ['kin_lost("title", "f", "t")', 'kin_lost("title", "f", "u")', 'kin_lost("title", "g", "t")']
      kin_now: ['kin_now("title", "f", "t", "B")', 'kin_now("title", "f", "u", "D")']
      fewer_kin: ['fewer_kin("title", "f", "u")']
      moved_test: ['moved_test("A")']
    expect_not: ['kin_earlier(test: "E")']

  - name: other parameters or a reworded title make a successor
    given: |
      gone_test("A"). test_kin("stem", "f", "t", "A"). test_kin("stem", "f", "t", "Kept"). runs_now("Kept").
      gone_test("Last"). test_kin("stem", "f", "w", "Last"). kin_now("stem", "f", "u", "More").
      gone_test("Cut"). test_kin("stem", "f", "t", "Cut"). title_lost("Cut").
      gone_test("Few"). test_kin("stem", "f", "u", "Few"). fewer_kin("stem", "f", "u").
      gone_test("Old"). title_replaced("Old", "New"). runs_now("New"). title_replaced("Kept", "New").
      gone_test("Idle"). title_replaced("Idle", "Unrun").
    exactly:
      retitled_test: ['retitled_test("Old")']
      succeeded_test: ['succeeded_test("A")', 'succeeded_test("Old")']

  - name: a test is short-lived if the range added and removed its title
    given: |
      gone_test("A"). test_added("c", "A"). title_removed("d", "A"). test_added("c", "Runs"). title_removed("d", "Runs").
      gone_test("Old"). title_removed("d", "Old"). gone_test("Stays"). test_added("c", "Stays").
    exactly: { short_lived: ['short_lived("A")'] }

  - name: or its file
    given: |
      touched("c", "f", "added"). touched("d", "f", "deleted"). gone_test("A"). test_file("A", "f"). test_file("Runs", "f").
      ran_earlier("A", commit: "c"). gone_test("Old"). test_file("Old", "f"). ran_earlier("Old", commit: "v").
      gone_test("B"). test_file("B", "g"). touched("c", "g", "added").
      gone_test("C"). test_file("C", "h"). touched("d", "h", "deleted").
      gone_test("D"). test_file("D", "i"). touched("c", "i", "added"). touched("d", "i", "deleted"). changed_file("i", "deleted").
    exactly: { short_lived: ['short_lived("A")'] }
