version: 1
given: |
  candidate("c").
cases:
  - name: a commit contains what its ancestors hold, and lacks the rest of what is listed
    given: |
      commit("a"). commit("b"). commit("c"). commit("x"). parent("c", "b", 0). parent("b", "a", 0).
      run_commit("R", "b").
      change_commit("Old", "a"). fix_commit("New", "c"). change_commit("Aside", "x").
      change_commit("Unlisted", "u").
    exactly:
      tested: ['tested("c")', 'tested("b")']
      follows: ['follows("c", "b")']
      contains: ['contains("c", "a")', 'contains("c", "c")', 'contains("b", "a")']
      lacks: ['lacks("b", "c")', 'lacks("b", "x")', 'lacks("c", "x")']
      history_gap: []
      side: []

  - name: a gap in the history of an ancestor leaves it unknown what a commit lacks
    given: |
      commit("b"). commit("c"). commit("x"). parent("c", "b", 0). parent("b", "a", 0). run_commit("R", "b").
      change_commit("Aside", "x").
    exactly:
      history_gap: ['history_gap("b")', 'history_gap("c")']
      lacks: []
      contains: []

  - name: a gap on another branch leaves the candidate's history complete
    given: |
      commit("c"). commit("a"). commit("x"). parent("c", "a", 0). run_commit("Before", "a"). run_commit("R", "u").
      change_commit("Aside", "x").
    exactly:
      history_gap: ['history_gap("u")']
      lacks: ['lacks("c", "x")', 'lacks("a", "x")']

  - name: a chain of picks brings a commit but not its ancestors
    given: |
      commit("c"). commit("x"). commit("w"). picks("c", "y"). picks("y", "x"). parent("x", "w", 0).
      change_commit("Picked", "x"). change_commit("Parent", "w").
    exactly:
      contains: ['contains("c", "x")']
      lacks: ['lacks("c", "w")']

  - name: a tested branch is walked as far as the main line, which it meets at a landmark
    given: |
      parent("c", "b", 0). parent("b", "a", 0). parent("a", "root", 0). parent("t", "s", 0). parent("s", "a", 0).
      run_commit("R", "t"). parent("x", "y", 0). parent("z", "b", 0).
    exactly:
      mainline: ['mainline("c")', 'mainline("b")', 'mainline("a")', 'mainline("root")']
      side: ['side("t")', 'side("s")']
      landmark: ['landmark("c")', 'landmark("t")', 'landmark("a")']
      follows: ['follows("c", "a")', 'follows("t", "a")']
      reaches:
        [
          'reaches("c", "c")',
          'reaches("c", "b")',
          'reaches("t", "t")',
          'reaches("t", "s")',
          'reaches("a", "a")',
          'reaches("a", "root")',
        ]

  - name: a branch that lives on after the latest merge has a landmark of its own
    given: |
      parent("c", "m", 0). parent("m", "older", 0). parent("m", "dev", 1). parent("next", "dev", 0).
      parent("older", "root", 0). parent("older", "early", 1). parent("later", "early", 0).
    exactly:
      since_merge: ['since_merge("c")', 'since_merge("m")']
      landmark: ['landmark("c")', 'landmark("dev")']

  - name: a merged branch that ends there needs no landmark
    given: |
      parent("c", "a", 0). parent("c", "topic", 1). parent("x", "y", 0).
    exactly:
      landmark: ['landmark("c")']
      reaches: ['reaches("c", "c")', 'reaches("c", "a")', 'reaches("c", "topic")']

  - name: a merged commit of the main line needs no landmark
    given: |
      parent("c", "b", 0). parent("c", "a", 1). parent("b", "a", 0). parent("next", "a", 0).
    exactly:
      landmark: ['landmark("c")']

  - name: only a tested commit is said to contain anything, and not what is undone in it
    given: |
      parent("c", "b", 0). parent("b", "a", 0). probed("b"). fix_commit("D", "a"). fix_commit("E", "b").
      undone("c", "b", "r"). picks("p", "a"). picks("q", "z").
    exactly:
      noted: ['noted("a")', 'noted("b")', 'noted("p")']
      includes: ['includes("b", "a")', 'includes("b", "b")', 'includes("c", "a")', 'includes("c", "b")']
      contains: ['contains("c", "a")']

  - name: in an abridged history, ancestry leaps from a commit to an older one
    given: |
      last_release("since", "v1"). parent("c", "since", 0). older_ancestor("since", "old"). probed("first").
      older_ancestor("old", "first"). older_ancestor("aside", "older"). fix_commit("D", "old"). fix_commit("E", "older").
    exactly:
      ancestor: ['ancestor("c")', 'ancestor("since")', 'ancestor("old")', 'ancestor("first")']
      reaches:
        ['reaches("c", "c")', 'reaches("since", "since")', 'reaches("since", "old")', 'reaches("first", "first")']
      follows: ['follows("c", "since")', 'follows("since", "first")']
      contains: ['contains("c", "old")', 'contains("since", "old")']
