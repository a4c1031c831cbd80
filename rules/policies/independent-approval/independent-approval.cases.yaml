version: 1
given: |
  last_release("c0", "v1"). touched("c1", "a.js", "modified"). commit_headline("c1", "c1", "Fix").
  commit_author("c1", "Author", "author@example.com"). commit_headline("m1", "m1", "Merge").
cases:
  - name: a reviewer's trailer approves
    given: commit_trailer("c1", "reviewed-by", "Reviewer <reviewer@example.com>").
    no_findings: [independent-approval]
  - name: so does one on the merge of its branch
    given: merged_by("c1", "m1"). commit_trailer("m1", "approved-by", "Reviewer").
    no_findings: [independent-approval]
  - name: an approval of another commit does not
    given: |
      merged_by("c1", "m1"). commit_trailer("c2", "approved-by", "Reviewer").
      pull_review("m2", "author", "reviewer", "APPROVED", "2026-03-01").
    findings: ['independent-approval:c1']
  - name: the author is known by name or address, in any letter case
    given: |
      commit_trailer("c1", "reviewed-by", "author <home@example.org>").
      commit_trailer("c1", "reviewed-by", "A. <AUTHOR@example.com>").
      commit_trailer("c1", "approved-by", "author@example.com"). commit_trailer("c1", "approved-by", "Author").
    findings: ['independent-approval:c1']
  - name: a co-author is an author
    given: |
      commit_trailer("c1", "co-authored-by", "Partner <partner@example.com>").
      commit_trailer("c1", "reviewed-by", "P. <partner@example.com>").
    findings: ['independent-approval:c1']
  - name: the author of another commit may approve
    given: |
      commit_author("c2", "Reviewer", "reviewer@example.com").
      commit_trailer("c1", "reviewed-by", "Reviewer <reviewer@example.com>").
    no_findings: [independent-approval]
  - name: so may one whose name only begins as the author's does
    given: commit_trailer("c1", "reviewed-by", "Auditor <auditor@example.com>").
    no_findings: [independent-approval]
    exactly: { self_approved: [] }
  - name: an approved pull request approves its commits, also after a request for changes
    given: |
      merged_by("c1", "m1"). pull_review("m1", "author", "reviewer", "CHANGES_REQUESTED", "2026-03-01").
      pull_review("m1", "author", "reviewer", "APPROVED", "2026-03-02").
    no_findings: [independent-approval]
  - name: not if its opener, one of its authors, or one who then asked for changes approved it
    given: |
      pull_review("c1", "author", "author", "APPROVED", "2026-03-01").
      pull_review("c1", "author", "partner", "APPROVED", "2026-03-01"). pull_author("c1", "partner").
      pull_review("c1", "author", "reviewer", "APPROVED", "2026-03-01").
      pull_review("c1", "author", "reviewer", "CHANGES_REQUESTED", "2026-03-02").
    findings: ['independent-approval:c1']
  - name: with no approval data, one finding asks for it
    given: commit_trailer("c1", "signed-off-by", "Reviewer <reviewer@example.com>").
    findings: ['independent-approval:release']
    no_findings: ['independent-approval:c1']
  - name: a release that changes nothing needs none
    without: ['touched(_)']
    no_findings: [independent-approval]
  - name: no last release is no pass
    without: ['touched(_)', 'last_release(_)']
    findings: ['independent-approval:release']
