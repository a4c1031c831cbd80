version: 1
cases:
  - name: a commit repeats one whose patch it has for every file, unless it is a merge
    given: |
      file_patch("f", "a", "pa", "ea", "ia"). file_patch("f", "b", "pb", "eb", "ib").
      file_patch("half", "a", "pa", "ea", "ia").
      file_patch("merge", "b", "pb", "eb", "ib"). parent("merge", "x", 1). file_patch("apart", "a", "pz", "ez", "iz").
    exactly:
      shares_patch: ['shares_patch("f", "half")', 'shares_patch("half", "f")', 'shares_patch("f", "merge")']
      omits_patch: ['omits_patch("half", "f")']
      reapplies: ['reapplies("f", "half")', 'reapplies("f", "merge")']

  - name: a commit inverts one whose inverse it has for every file, and reverts it if it came later
    given: |
      file_patch("f", "a", "pa", "ea", "ia"). file_patch("r", "a", "qa", "ia", "ea").
      file_patch("r", "b", "qb", "ib", "eb"). file_patch("merge", "b", "pb", "eb", "ib"). parent("merge", "x", 1).
      parent("r", "f", 0). noted("x"). parent("f", "x", 0).
    exactly:
      shares_inverse: ['shares_inverse("r", "f")', 'shares_inverse("f", "r")', 'shares_inverse("r", "merge")']
      omits_inverse: ['omits_inverse("f", "r")']
      may_revert: ['may_revert("r", "f")', 'may_revert("r", "merge")']
      reverts: ['reverts("r", "f")']

  - name: a subject names every earlier commit that has it, also one that was picked
    given: |
      reverts_subject("r", "Fix"). commit_subject("f", "Fix"). commit_subject("aside", "Fix").
      commit_subject("picked", "Fix"). picks("p", "picked"). picks("q", "aside"). picks("p", "x").
      commit_subject("x", "Other"). parent("r", "p", 0). parent("p", "f", 0).
    exactly:
      may_revert: ['may_revert("r", "f")', 'may_revert("r", "aside")', 'may_revert("r", "picked")']
      quotes: ['quotes("r", "f")', 'quotes("r", "aside")', 'quotes("r", "picked")']
      reverts: ['reverts("r", "f")', 'reverts("r", "picked")']

  - name: a hash tells namesakes apart
    given: |
      reverts_subject("r", "Fix"). stated_revert("r", "g"). commit_subject("f", "Fix"). commit_subject("g", "Fix").
      commit_subject("x", "Other"). parent("r", "g", 0). parent("g", "f", 0).
    exactly:
      placed_subject: ['placed_subject("r", "Fix")']
      reverts: ['reverts("r", "g")']

  - name: with no revert, no commit is looked at more closely
    given: |
      tracked("m"). parent("m", "a", 0). parent("m", "b", 1). picks("m", "x"). picks("p", "m").
    exactly:
      noted: ['noted("m")', 'noted("p")']
      probed: []
      opened_merge: []
      part_of: []

  - name: with a revert, so are its copies and originals, and merges that are reverted or tracked
    given: |
      stated_revert("r", "f"). picks("f", "original"). picks("p", "q"). stated_revert("r", "m"). parent("m", "a", 0).
      parent("m", "b", 1). tracked("t"). parent("t", "c", 0). parent("t", "d", 1). tracked("plain").
      parent("other", "e", 0). parent("other", "g", 1). fix_part("D", "part").
    exactly:
      noted:
        ['noted("r")', 'noted("f")', 'noted("original")', 'noted("m")', 'noted("t")', 'noted("plain")', 'noted("part")']
      opened_merge: ['opened_merge("m")', 'opened_merge("t")']
      probed:
        ['probed("r")', 'probed("f")', 'probed("original")', 'probed("m")', 'probed("a")', 'probed("t")', 'probed("c")']

  - name: to revert a merge reverts what it brought in, and nothing older
    given: |
      stated_revert("r", "m"). parent("m", "a", 0). parent("m", "f", 1). parent("f", "a", 0). noted("a"). noted("f").
      noted("aside"). parent("r", "m", 0). stated_revert("s", "x").
    exactly:
      brings_in: ['brings_in("m", "m")', 'brings_in("m", "f")']
      reverts: ['reverts("r", "m")', 'reverts("r", "f")', 'reverts("s", "x")']

  - name: the parts of a tracked commit are what it merges, what it picks, and the other commits of its fix
    given: |
      may_revert("r", "x"). tracked("m"). brings_in("m", "a"). brings_in("n", "b"). picks("m", "c"). picks("n", "d").
      fix_commit("D", "f"). fix_part("D", "e"). fix_part("E", "g").
    exactly:
      part_of: ['part_of("a", "m")', 'part_of("c", "m")', 'part_of("e", "f")']
    expect: ['carries("e", "e")']

  - name: a revert of the work or of its pick takes it out, as does a copy of that revert
    given: |
      tracked("f"). picks("p", "f"). reverts("r", "p"). reverts("s", "x"). reapplies("same", "r").
      reapplies("other", "s"). picks("squash", "same"). picks("q", "x").
    exactly:
      undoes: ['undoes("r", "f")', 'undoes("same", "f")', 'undoes("squash", "f")']
      takes_out: ['takes_out("r", "f")', 'takes_out("same", "f")', 'takes_out("squash", "f")']

  - name: work lands again by a revert of the revert, or by a later copy
    given: |
      tracked("f"). reverts("r", "f"). reverts("again", "r"). reverts("s", "x"). carries("copy", "f").
      includes("copy", "r"). includes("copy", "f"). includes("unrelated", "r"). carries("r", "f"). includes("r", "r").
    expect: ['carries("again", "f")', 'alters("copy", "f")']
    expect_not: ['carries("s", "f")']
    exactly:
      lands_again: ['lands_again("again", "r", "f")', 'lands_again("copy", "r", "f")']

  - name: a commit that was squashed with a revert does not repeat the squash, though their patches are the same
    given: |
      shares_patch("notes", "squash"). picks("squash", "notes"). picks("squash", "r"). may_revert("r", "f").
      shares_patch("r", "pick"). picks("pick", "r"). shares_patch("a", "plain"). picks("plain", "a"). picks("plain", "b").
    expect: ['reapplies("r", "pick")', 'reapplies("a", "plain")']
    expect_not: ['reapplies("notes", "squash")']
    exactly:
      beside_revert: ['beside_revert("notes", "squash")']

  - name: a squash takes out the work unless it also holds its landing again
    given: |
      tracked("f"). reverts("r", "f"). reverts("again", "r"). picks("out", "f"). picks("out", "r").
      picks("in", "r"). picks("in", "again"). reverts("in", "f"). picks("late", "again").
    exactly:
      redone_in: ['redone_in("in", "r", "f")']
      takes_out: ['takes_out("r", "f")', 'takes_out("out", "f")']

  - name: work is undone in a tested commit that has it and its revert, and no later landing
    given: |
      carries("f", "f"). takes_out("r", "f"). lands_again("again", "r", "f").
      tested("before"). includes("before", "f"). tested("never"). includes("never", "r"). includes("never", "x").
      tested("out"). includes("out", "f"). includes("out", "r").
      tested("back"). includes("back", "f"). includes("back", "r"). includes("back", "again").
      includes("untested", "f"). includes("untested", "r"). includes("again", "again").
    exactly:
      restored: ['restored("back", "f", "r")']
      undone: ['undone("out", "f", "r")']

  - name: a whole is undone by a later revert of a part, until it lands again
    given: |
      part_of("p", "w"). undone("c", "p", "later"). includes("later", "w"). undone("c", "p", "earlier").
      undone("c", "p", "w"). includes("w", "w"). undone("d", "p", "later"). restored("d", "w", "later").
      undone("e", "x", "later"). takes_out("later", "p"). takes_out("s", "x").
    expect: ['undone("c", "w", "later")']
    expect_not: ['undone("c", "w", "earlier")', 'undone("c", "w", "w")', 'undone("d", "w", _)', 'undone("e", "w", _)']
    exactly:
      alters: ['alters("later", "p")', 'alters("later", "w")', 'alters("s", "x")']
