kind: data
path: approvals.json
format: json
relations:
  pull_author:
    # To bring a branch up to date is not to write it.
    each:
      pull: $[?@.mergeCommit != null]
      commit: pull.commits[?!match(@.messageHeadline, 'Merge (remote-tracking )?branch .*')]
      author: commit.authors[*]
    columns: { merge: pull.mergeCommit.oid, login: { path: author.login, default: '' } }
  pull_review:
    each:
      pull: $[?@.mergeCommit != null]
      review: pull.reviews[?@.state == 'APPROVED' || @.state == 'CHANGES_REQUESTED']
    columns:
      merge: pull.mergeCommit.oid
      opener: pull.author.login
      login: review.author.login
      state: review.state
      time: review.submittedAt
